import { type Demands, DONE } from '../dialect.ts'

/** Those of `responses.stream()`. */
export const openaiResponsesDemands: Demands = (events) => {
  const parts = events.filter(({ data }) => data !== DONE).map(({ json }) => json ?? {})
  if (parts[0]?.type !== 'response.created') return 'the stream does not begin with response.created'
  const has = (type: string, index: unknown): boolean =>
    parts.some((part) => part.type === type && part.output_index === index)
  const deltas = Map.groupBy(
    parts.filter(({ type }) => String(type).endsWith('.delta')),
    (part) => part.output_index,
  )
  for (const [index, [{ type }]] of deltas) {
    const needed = [
      'response.output_item.added',
      ...(type === 'response.output_text.delta' ? ['response.content_part.added'] : []),
    ]
    const missing = needed.find((one) => !has(one, index))
    if (missing) return `a ${type} comes without its ${missing}`
  }
  return undefined
}
