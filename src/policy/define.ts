import { StreamfeelError } from '../common/error.ts'
import type { Policy, PolicyMachine } from './policy.ts'

const builtIn = new WeakSet<object>()

/** Makes a policy of a family: fills in and checks its options, and names it so that `--policy` can rebuild it. */
export function definePolicy<Key extends string>(
  family: string,
  defaults: Record<Key, number>,
  given: Partial<Record<Key, number>> = {},
  start: (options: Record<Key, number>) => PolicyMachine,
): Policy {
  const options: Record<string, number> = { ...defaults }
  const refuse = (found: string): never => {
    throw new StreamfeelError(
      'bad_option',
      `${family} takes { ${Object.keys(defaults).join(', ')} } above 0, not ${found}`,
    )
  }
  if (typeof given !== 'object') refuse(typeof given)
  for (const [key, value = options[key]] of Object.entries<number | undefined>(given)) {
    if (!(key in defaults && typeof value === 'number' && value > 0)) refuse(`${key}: ${value}`)
    if (key === 'tokens' && value % 1) refuse(`${key}: ${value}, which is no whole number`)
    options[key] = value
  }
  const policy = {
    name: `${family}:${Object.entries(options)
      .map((pair) => pair.join('='))
      .join()}`,
    start: () => start(options),
  }
  builtIn.add(policy.start)
  return policy
}

/** Whether the policy's name alone rebuilds it, so that a command line can replay it. */
export function isBuiltIn(policy: Policy): boolean {
  // oxlint-disable-next-line unbound-method -- only its identity is used
  return builtIn.has(policy.start)
}
