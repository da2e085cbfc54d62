import { badOption } from '../common/error.ts'
import { formatSpec } from '../text/spec.ts'
import type { Policy, PolicyMachine } from './policy.ts'

const builtIn = new WeakSet<object>()

/** The options that count something. */
export const WHOLE_OPTIONS: ReadonlySet<string> = new Set(['tokens'])

/** Makes a policy of a family: fills in and checks its options, and names it so that `--policy` can rebuild it. */
export function definePolicy<Key extends string>(
  family: string,
  defaults: Record<Key, number>,
  given: Partial<Record<Key, number>> = {},
  start: (options: Record<Key, number>) => PolicyMachine,
): Policy {
  const options: Record<string, number> = { ...defaults }
  const refusal = (cause: string): Error => badOption(`${family}: ${cause}`)
  const keys = Object.keys(defaults)
  if (typeof given !== 'object' || given === null) {
    throw refusal(`its options must be an object, as in { ${keys[0]}: ${options[keys[0]]} }`)
  }
  for (const [key, value = options[key]] of Object.entries<number | undefined>(given)) {
    if (!keys.includes(key)) throw refusal(`there is no option "${key}". It takes ${keys.join(' and ')}`)
    const found = typeof value === 'string' ? `the string "${String(value)}"` : String(value)
    if (typeof value !== 'number' || !(value > 0)) throw refusal(`${key} must be a number above 0, not ${found}`)
    if (WHOLE_OPTIONS.has(key) && value % 1 > 0) throw refusal(`${key} must be a whole number, not ${found}`)
    options[key] = value
  }
  const policy = { name: formatSpec(family, options), start: () => start(options) }
  builtIn.add(policy.start)
  return policy
}

/** Whether the policy's name alone rebuilds it, so that a command line can replay it. */
export function isBuiltIn(policy: Policy): boolean {
  // oxlint-disable-next-line unbound-method -- only its identity is used
  return builtIn.has(policy.start)
}
