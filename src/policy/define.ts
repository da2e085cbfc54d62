import { StreamfeelError } from '../error.ts'
import type { Policy, PolicyMachine } from './policy.ts'

const builtIn = new WeakSet<object>()

/** Makes a policy of a family: fills in and checks its options, and names it so that `--policy` can rebuild it. */
export function definePolicy<Key extends string>(
  family: string,
  defaults: Record<Key, number>,
  given: Partial<Record<Key, number>> | undefined,
  start: (options: Record<Key, number>) => PolicyMachine,
): Policy {
  const options: Record<string, number> = { ...defaults }
  const usage = `${family} takes { ${Object.keys(defaults).join(', ')} }`
  if (given !== undefined && typeof given !== 'object') throw new StreamfeelError('bad_option', usage)
  for (const [key, value] of Object.entries<number | undefined>(given ?? {})) {
    if (!(key in defaults)) throw new StreamfeelError('bad_option', `unknown option ${key}: ${usage}`)
    if (value === undefined) continue
    const isCount = key === 'tokens'
    if (typeof value !== 'number' || !(value > 0) || (isCount && value % 1 !== 0)) {
      const wanted = `${isCount ? 'a whole' : 'a'} number above 0`
      throw new StreamfeelError('bad_option', `${family}: ${key} must be ${wanted}, not ${String(value)}`)
    }
    options[key] = value
  }
  const pairs = Object.entries(options).map(([key, value]) => `${key}=${value}`)
  const policy = { name: `${family}:${pairs.join(',')}`, start: () => start(options) }
  builtIn.add(policy.start)
  return policy
}

/** Whether the policy's name alone rebuilds it, so that a command line can replay it. */
export function isBuiltIn(policy: Policy): boolean {
  // oxlint-disable-next-line unbound-method -- only its identity is used
  return builtIn.has(policy.start)
}
