import { badOption, StreamfeelError } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { parseSpec } from '../text/spec.ts'
import { describeUnknown } from '../common/unknown-name.ts'
import * as families from './families.ts'
import type { Policy } from './policy.ts'

const presets = {
  token_1: families.tokenCount({ tokens: 1 }),
  token_4: families.tokenCount({ tokens: 4 }),
  token_8: families.tokenCount({ tokens: 8 }),
  timer_25ms: families.timer({ intervalMs: 25 }),
  timer_50ms: families.timer({ intervalMs: 50 }),
  timer_100ms: families.timer({ intervalMs: 100 }),
  hybrid: families.hybrid(),
  word_boundary: families.wordBoundary(),
  punctuation: families.punctuation(),
  render_frame_aware: families.renderFrameAware(),
}

/** The name of a built-in policy with its options set. */
export type PresetName = keyof typeof presets
/** A policy, a preset's name, or `family:option=value,…`. */
export type PolicyInput = Policy | PresetName | (string & {})

/** The ten classic presets, which `simulate` ranks by default. */
export const presetNames: readonly string[] = Object.keys(presets)

const presetsByName = new Map<string, Policy>(Object.entries(presets))
const familiesByName = new Map<string, (options: object) => Policy>(Object.entries(families))

export function resolvePolicy(input: PolicyInput): Policy {
  if (typeof input !== 'string') {
    if (isObject(input) && typeof input.start === 'function' && typeof input.name === 'string') return input
    const found = typeof input === 'function' ? 'a function: call it, as in policies.timer()' : typeof input
    throw new StreamfeelError('bad_policy', `expected a preset's name or a policy { name, start() }, found ${found}`)
  }
  const preset = presetsByName.get(input)
  if (preset) return { ...preset, name: input }
  const { name, options } = parseSpec(input)
  const family = familiesByName.get(name)
  if (family) return family(options)
  const known = input.includes(':') ? familiesByName.keys() : new Set([...presetNames, ...familiesByName.keys()])
  throw badOption(describeUnknown(input.includes(':') ? 'policy family' : 'policy', name, [...known]))
}
