import type { TimedToken } from '../generated/timing-record.ts'

/** All the text of one kind, joined. A piece that has no kind is the answer's text. */
export function textOfKind(pieces: readonly Pick<TimedToken, 'kind' | 'text'>[], wanted: TimedToken['kind']): string {
  let whole = ''
  for (const { kind = 'text', text = '' } of pieces) if (kind === wanted) whole += text
  return whole
}
