// What a gateway must pass on beside the text.
import { sumOf } from '../../common/averages.ts'
import { sortedJson } from '../../common/objects.ts'
import { tryParse } from '../../dialects/server-error.ts'
import { SIGNATURE } from '../../dialects/speaker.ts'
import { speakers } from '../../dialects/speakers.ts'
import type { Call } from '../../model/call.ts'
import { firstDifference } from '../../model/delivered.ts'
import { textOfKind } from '../../text/of-kind.ts'
import type { Relayed } from '../situation.ts'
import type { Exchange } from '../transcript.ts'
import type { Sighting } from './fault.ts'

type Check = (exchange: Exchange, last: Call) => string | false | undefined

const CHECKS: Record<Relayed, Check> = {
  reasoning({ reply }, last) {
    if (!reply.dialect?.carriesTools) return undefined
    const [sent, received] = [last.completion.parts, reply.record.tokens].map((parts) => textOfKind(parts, 'reasoning'))
    const isSigned = last.speaker?.can.signReasoning && !isTranslated(reply.dialect.name, last)
    const isSignatureLost = isSigned && !reply.body.includes(SIGNATURE)
    return (
      firstDifference(sent, received, true, 'reasoning') ?? (isSignatureLost && "the reasoning's signature is lost")
    )
  },
  'tool call'({ reply }, last) {
    // A translation may write the same JSON in another way, and make ids of its own.
    const describe = (name: string, input: string): string => `${name}(${sortedJson(tryParse(input || '{}')) ?? input})`
    const sent = last.completion.tools.map(({ name, input }) => describe(name, input)).join(', ')
    const received = reply.toolCalls.map((call) => describe(call.name, call.arguments)).join(', ')
    if (sent !== received) return `the model called ${sent}, and the client got ${received || 'no call'}`
    const lost = last.completion.tools.find(({ id }) => !reply.body.includes(id))
    return lost && !isTranslated(reply.dialect?.name, last) && `the id of the call of ${lost.name} is lost or changed`
  },
  usage({ reply, forwarded }) {
    const counts = forwarded.map(({ completion }) => completion.usage.outputTokens)
    const received = reply.record.usage?.output_tokens
    // After several steps, a gateway may report the last one's count or the sum.
    const isRight = received === counts.at(-1) || received === sumOf(counts)
    return !isRight && `the model counted ${counts.at(-1)} output tokens, and the client got ${received ?? 'no count'}`
  },
  'finish reason'({ reply }, { completion }) {
    // Several formats say "stop" after a tool call too.
    const namesToolFinish = Object.values(reply.dialect?.finishes ?? {}).includes('tool')
    const finish = completion.finish === 'tool' && !namesToolFinish ? 'stop' : completion.finish
    return (
      reply.finish !== finish &&
      `the model ended with "${finish}", and the client got ${reply.finish ? `"${reply.finish}"` : 'no reason'}`
    )
  },
  'end signal': ({ reply }) =>
    !reply.dialect?.hasNoEndSignal && !reply.hasEndSignal && 'the stream closed without its end signal, such as [DONE]',
}

function isTranslated(dialect: string | undefined, { speaker }: Call): boolean {
  return speaker !== Reflect.get(speakers, String(dialect))
}

export function lostInRelay(exchange: Exchange, parts: readonly Relayed[]): Sighting[] {
  const last = exchange.forwarded.at(-1)
  return parts.flatMap((part) => {
    const evidence = last && CHECKS[part](exchange, last)
    return evidence ? [{ evidence, part }] : []
  })
}
