import type { ModelCalls } from '../generated/results.ts'
import type { Call } from './call.ts'
import { plannedText } from './forwarded.ts'
import type { StandIn } from './stand-in.ts'

/** What one request asked of the model, and whose text its user got. */
export function modelCallsOf({ calls, serviceCalls }: StandIn, forwarded: readonly Call[]): ModelCalls {
  const distinct = (values: (string | undefined)[]): string[] =>
    [...new Set(values.filter((value) => value !== undefined))].toSorted()
  const writers = calls.filter((call) => call.isMain && !call.hasFailed && plannedText([call]))
  return {
    count: calls.length + serviceCalls,
    models: distinct(calls.map(({ request }) => request.model)),
    reasoning_efforts: distinct(calls.map(({ request }) => request.reasoningEffort)),
    shown: writers.map((call) => forwarded.includes(call)),
  }
}
