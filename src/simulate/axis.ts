import { withSortedKeys } from '../common/objects.ts'
import { formatSpec } from '../text/spec.ts'
import { assertKnown } from '../common/unknown-name.ts'

export interface Axis<Values> {
  values: Values
  /** As the command line would name it. */
  label: string
  /** The preset and the numbers that differ from it. Undefined for the default, so that identities stay short. */
  identity: string | object | undefined
}

/** Resolves a workload, engine, network or screen: a preset's name, or an object that overrides one. */
export function resolveAxis<Name extends string, Values extends object>(
  presets: Record<Name, Values>,
  defaultName: NoInfer<Name>,
  input: NoInfer<Name | { preset?: Name } | undefined>,
): Axis<Values> {
  const { preset = defaultName, ...given } = typeof input === 'object' ? input : { preset: input }
  const base = new Map<string, unknown>(Object.entries(presets[preset]))
  const changed = Object.entries(given).filter(([key, value]) => value !== undefined && value !== base.get(key))
  const numberOptions = [...base.keys()].filter((key) => typeof base.get(key) === 'number')
  for (const [key] of changed) assertKnown(`option of ${preset}`, key, numberOptions)
  const changes = withSortedKeys(Object.fromEntries(changed))
  const name = preset === defaultName ? undefined : preset
  return {
    values: { ...presets[preset], ...changes },
    label: formatSpec(preset, changes),
    identity: changed.length === 0 ? name : { ...(name && { preset: name }), ...changes },
  }
}
