import type { TimedToken } from '../generated/timing-record.ts'

const THINKING = /^(\s*<think>)(.*?)(?:<\/think>\s*|$)/s

/**
 * Open models write their reasoning into the content, in `<think>` tags. Chat pages fold it away, so it is no answer.
 */
export function splitThinking(tokens: TimedToken[]): TimedToken[] {
  const isText = (token: TimedToken): boolean => token.kind === undefined
  const firstInk = tokens.find((token) => isText(token) && token.text?.trim())
  if (!firstInk?.text?.trimStart().startsWith('<')) return tokens
  const content = tokens.map((token) => (isText(token) ? token.text : '')).join('')
  const [whole, openingTag, thought] = THINKING.exec(content) ?? []
  if (whole === undefined) return tokens

  let offset = 0
  const split = tokens.flatMap((token): TimedToken[] => {
    if (!isText(token)) return [token]
    const from = offset
    offset += token.text?.length ?? 0
    const within = (start: number, end: number): string => content.slice(Math.max(from, start), Math.min(offset, end))
    return [
      { ...token, text: within(openingTag.length, openingTag.length + thought.length), kind: 'reasoning' },
      { ...token, text: within(whole.length, Infinity) },
    ]
  })
  return split.filter(({ text }) => text).map((token, index) => ({ ...token, index }))
}
