import { badOption } from '../common/error.ts'
import type { Policy } from '../policy/policy.ts'
import { type PolicyInput, resolvePolicy } from '../policy/presets.ts'
import { assertKnown } from '../common/unknown-name.ts'
import type { Scenario } from './scenario.ts'

const PLACEMENTS = ['server', 'client'] as const

/** A scenario, and on which side of the network the subject runs. */
export interface PlacedScenario extends Scenario {
  /** `client` puts what is under test after the network. Default `server`. */
  placement?: (typeof PLACEMENTS)[number]
  /** What the server flushes by, when the client is under test. Default `token_1`. */
  serverPolicy?: PolicyInput
}

/**
 * Splits off the server's policy, which is there only when the client is under test. The text is `english` by default.
 */
export function resolvePlacement({ placement = 'server', serverPolicy, ...scenario }: PlacedScenario): {
  upstream: Policy | undefined
  scenario: Scenario
} {
  assertKnown('placement', placement, PLACEMENTS)
  if (placement === 'client' ? scenario.clientPolicy : serverPolicy) {
    throw badOption(`${placement}Policy cannot be set, because the ${placement} is what is under test`)
  }
  return {
    upstream: placement === 'client' ? resolvePolicy(serverPolicy ?? 'token_1') : undefined,
    scenario: { ...scenario, workload: scenario.workload ?? 'english' },
  }
}
