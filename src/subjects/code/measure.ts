import { badOption } from '../../common/error.ts'
import type { Result, StoredTimeline } from '../../generated/results.ts'
import { measureModelUse, measureScreen } from '../../metrics/measure.ts'
import { storeTimeline } from '../../metrics/stored-timeline.ts'
import { Tally } from '../../metrics/tally.ts'
import { modelCallsOf } from '../../model/asked.ts'
import { checkSteps, type Step } from '../../model/steps.ts'
import { modelUseOf, sentParts, storedCalls } from '../../model/delivered.ts'
import { readReply } from '../../pipeline/recorded.ts'
import { type PlacedScenario, resolvePlacement } from '../../simulate/placement.ts'
import { makeRequest, typicalRequest } from '../../simulate/request.ts'
import { type Conditions, resolveScenario } from '../../simulate/scenario.ts'
import { inVirtualTime } from '../../virtual-time/scope.ts'
import { checkSituations, type Checked } from '../../situations/checks.ts'
import { chosenSituations, type SituationOptions } from '../../situations/options.ts'
import { CodeHarness, type CodeUnderTest } from './code-harness.ts'
import { CodePath } from './path.ts'
import { CodeRunner, type Served } from './runner.ts'

export interface CodeSettings {
  steps: readonly Step[] | undefined
  /** Where the scenario does not say. */
  defaults: { requests: number; stuckRequests: number }
  signal?: AbortSignal
  /** Absent for code that has no user, such as a transform. */
  situations?: SituationOptions
}

/**
 * Runs the code against the stand-in model in virtual time. All but `cpu_us_per_token` is the same on every machine.
 */
export async function measureCode(
  code: CodeUnderTest,
  placed: PlacedScenario,
  settings: CodeSettings,
): Promise<Result> {
  const { steps, defaults, signal, situations } = settings
  if (situations) chosenSituations(situations)
  const { upstream, scenario } = resolvePlacement(placed)
  const conditions = resolveScenario(scenario, defaults.requests)
  checkSteps(steps, conditions)
  if (upstream && steps) throw badOption('steps are for code on the server. The client gets one reply')
  const stuckRequests = scenario.stuckRequests ?? defaults.stuckRequests
  const typicalIndex = typicalRequest(conditions).index
  const harness = new CodeHarness(code, conditions, upstream !== undefined)
  const runner = new CodeRunner(harness, code, conditions.showsText)
  const path = new CodePath(runner, conditions, upstream, steps)
  const tally = new Tally('exact')
  let typical: StoredTimeline | undefined
  let first: Served | undefined
  let checked: Checked | undefined

  await inVirtualTime(async () => {
    for (let index = 0; index < conditions.requests; index++) {
      signal?.throwIfAborted()
      const request = makeRequest(conditions, index)
      const stuck = index < stuckRequests ? await path.stuckTokens(request) : { tokens: Number.NaN }
      const outcome = await path.deliver(request)
      if ('failure' in outcome) tally.addFailure(outcome.failure)
      else if ('failure' in stuck) tally.addFailure(`${stuck.failure}\nThis happened only when the model stalled.`)
      else {
        const metrics = measureScreen(outcome.timeline, conditions)
        first ??= outcome
        addServed(tally, outcome, conditions)
        tally.add({ ...metrics, stuck_tokens: stuck.tokens })
        if (index !== typicalIndex) continue
        typical = {
          ...storeTimeline(index, outcome.timeline, metrics, conditions.showsText),
          calls: storedCalls(outcome.standIn.calls),
        }
      }
    }
    if (!situations || !first) return
    harness.dialect = first.dialect
    checked = await checkSituations(harness, { ...situations, steps, signal, takesAnyCall: runner.takesAnyCall })
    tally.add(checked.metrics)
  })

  return tally.result({
    name: code.type,
    subject: {
      type: code.type,
      ...(code.type === 'route' && first?.dialect && { dialect: first.dialect.name }),
      ...(upstream ? { policy: upstream.name, client_policy: code.type } : { policy: code.type }),
    },
    conditions: conditions.names,
    scenario: { ...conditions.identity, ...(upstream && { placement: 'client' }), ...(steps && { steps }) },
    notes: [
      ...(conditions.trace?.notes ?? []),
      first?.note,
      ...(checked?.notes ?? []),
      harness.unanswered.describe(),
    ].filter((note) => note !== undefined),
    checks: checked?.checks,
    model_calls: first && modelCallsOf(first.standIn, first.forwarded),
    timelines: typical && { typical },
  })
}

function addServed(
  tally: Tally,
  { record, standIn: { calls }, forwarded, cpuUs }: Served,
  conditions: Conditions,
): void {
  const kinds = new Set(record.tokens.map(({ kind = 'text' }) => kind))
  const sent = sentParts(forwarded)
  const usage = { output_tokens: sent.filter(({ kind }) => kinds.has(kind)).length }
  tally.addSuccess(readReply({ ...record, usage }).output, conditions)
  tally.add(measureModelUse(modelUseOf(calls, forwarded, record.tokens, Number(record.total_ns))))
  tally.add({ cpu_us_per_token: cpuUs / sent.length })
}
