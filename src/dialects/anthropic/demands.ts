import type { Demands } from '../dialect.ts'

export const anthropicDemands: Demands = (events) => {
  // Its client passes over events without a name.
  if (events.some(({ name, json }) => name === undefined && json?.type !== 'ping')) {
    return 'an event has no "event:" line'
  }
  const parts = events.filter(({ name }) => name !== 'ping').map(({ json }) => json ?? {})
  if (parts[0]?.type !== 'message_start') return 'the stream does not begin with message_start'
  if (parts.findLastIndex(({ type }) => type === 'message_start') > 0) return 'message_start comes twice'
  const started = parts.filter(({ type }) => type === 'content_block_start').map(({ index }) => index)
  const stray = parts.find(({ type, index }) => type === 'content_block_delta' && started[index] !== index)
  if (stray) return `a delta comes for block ${stray.index}, which no content_block_start opened in that place`
  if (parts.some(({ type, usage }) => type === 'message_delta' && !usage)) return 'message_delta has no usage'
  return parts.some(({ type }) => type === 'message_stop' || type === 'error') ? undefined : 'message_stop never comes'
}
