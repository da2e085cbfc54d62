import { objectionOfClient } from '../../dialects/demands.ts'
import { hasEnded, hasFailed, hasModelFailed } from '../transcript.ts'
import type { Fault } from './fault.ts'

export const unreadable: Fault = {
  name: 'unreadable',
  harm: "The format's official client throws on the stream, or shows it wrongly.",
  find(exchange, { role }) {
    const { dialect, body, headers } = exchange.reply
    // A route that borrows a provider's format has a client of its own.
    const isForOfficialClient = role === 'relay' || dialect?.isAppFormat
    if (!dialect || !isForOfficialClient || !hasEnded(exchange) || hasModelFailed(exchange)) return undefined
    // A reply with nothing in it is damaged, and that is one cause.
    if (exchange.reply.record.tokens.length === 0 && !hasFailed(exchange)) return undefined
    const evidence = objectionOfClient(dialect, body, String(headers['content-type']), exchange.ask.isWhole)
    return evidence ? { evidence } : undefined
  },
  cure: ({ isAiSdk }) =>
    isAiSdk
      ? 'open and close each part with one id. If the AI SDK writes these parts, upgrade it and its provider package'
      : 'pass each event on with its name and all its fields',
}
