// Compares one reply that came through a gateway with what the stand-in sent for it.
import type { KnownTruth } from '../../analyze/analysis.ts'
import { sortedJson } from '../../common/objects.ts'
import { sumOf } from '../../common/averages.ts'
import type { Dialect } from '../../dialects/dialect.ts'
import type { ToolCall } from '../../dialects/reply-reader.ts'
import { tryParse } from '../../dialects/server-error.ts'
import { measureModelUse } from '../../metrics/measure.ts'
import { firstDifference, modelUseOf, type Rewrites, storedCalls, textFault } from '../../model/delivered.ts'
import { modelCallsOf } from '../../model/asked.ts'
import type { Call } from '../../model/call.ts'
import { forwardedCalls } from '../../model/forwarded.ts'
import type { StandIn } from '../../model/stand-in.ts'
import type { Observation } from '../../probe/exchange.ts'
import type { Failure } from '../../record/failure.ts'
import { textOfKind } from '../../text/of-kind.ts'

export interface RelaySettings {
  dialect: Dialect
  rewrites: Rewrites | undefined
  showsText: boolean
}

/** What the gateway added and kept, or why the reply is damaged. */
export function checkRelay(
  seen: Observation,
  standIn: StandIn | undefined,
  settings: RelaySettings,
): KnownTruth | Failure {
  if (!standIn) {
    return { failure: 'a reply that the model never sent. Is it cached, or does the gateway call another upstream?' }
  }
  const { reader, sentNs, totalNs } = seen
  const forwarded = forwardedCalls(standIn.calls, reader.shownText)
  const last = forwarded.at(-1)
  if (!last) return { failure: 'a reply that came before the model had sent anything' }
  const planned = forwarded.flatMap(({ completion }) => completion.parts)
  const fault =
    textFault(textOfKind(planned, 'text'), textOfKind(reader.tokens, 'text'), settings.rewrites, settings.showsText) ??
    (settings.dialect.carriesTools ? toolFault(last, reader.toolCalls.at(-1), settings) : undefined)
  if (fault) return { failure: fault }

  const reasoning = textOfKind(planned, 'reasoning')
  const outputTokens = forwarded.map(({ completion }) => completion.usage.outputTokens)
  // After several steps, a gateway may report the last one's count or the sum.
  const isCountRight = [outputTokens.at(-1), sumOf(outputTokens)].includes(reader.counts?.output_tokens)
  // Several dialects say "stop" after a tool call too.
  const namesToolFinish = Object.values(settings.dialect.finishes).includes('tool')
  const finish = last.completion.finish === 'tool' && !namesToolFinish ? 'stop' : last.completion.finish
  const metrics = {
    ...measureModelUse(modelUseOf(standIn.calls, forwarded, reader.tokens, totalNs, sentNs)),
    reasoning_kept: reasoning ? Number(textOfKind(reader.tokens, 'reasoning') === reasoning) : Number.NaN,
    usage_kept: Number(isCountRight),
    finish_kept: Number(reader.statedFinish === finish),
    end_signal_kept: Number(reader.hasEndSignal),
  }
  return { metrics, calls: storedCalls(standIn.calls, sentNs), modelCalls: modelCallsOf(standIn, forwarded) }
}

/** Only the last step's call is the client's to run. The gateway has dealt with any before it. */
function toolFault(
  { completion }: Call,
  received: ToolCall | undefined,
  { showsText }: RelaySettings,
): string | undefined {
  const tool = completion.tools.at(-1)
  if (!tool || completion.finish !== 'tool') return undefined
  if (received?.name !== tool.name) {
    return `a lost call of the tool ${JSON.stringify(tool.name)}. If this gateway carries no tools, give steps without one.`
  }
  // A translation may write the same JSON in another way.
  const [expected, actual] = [tool.input, received.arguments].map((json) => sortedJson(tryParse(json)) ?? json)
  return firstDifference(expected, actual, showsText, "tool's input")
}
