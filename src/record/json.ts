import { messageOf, StreamfeelError } from '../common/error.ts'
import { integerFromSource } from './u64.ts'

/** A timestamp that a double might not hold exactly. The reviver is 25 times slower, so only these get it. */
const INEXACT_TIMESTAMP = /_ns"(?!:\d{1,15}[,}])(?<="(?:elapsed|total)_ns")(?!\s*:\s*\d{1,15}[\s,}])/
/** Python writes these bare. Strings are matched too, so that they are passed over. */
const STRING_OR_NON_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"|-?Infinity|NaN/g

/** JSON.parse with exact timestamps. An error names the line, counted from `firstLine`, and never quotes the text. */
export function parseJson(text: string, firstLine = 1): unknown {
  const reviver = INEXACT_TIMESTAMP.test(text) ? reviveTimestamp : undefined
  try {
    return JSON.parse(text, reviver)
  } catch (error) {
    const finite = text.replaceAll(STRING_OR_NON_FINITE, (match) => (match.startsWith('"') ? match : 'null'))
    if (finite !== text) return parseJson(finite, firstLine)
    throw new StreamfeelError('bad_json', describeSyntaxError(messageOf(error), text, firstLine))
  }
}

/** JSON.stringify that writes a bigint as the integer it is. */
export function stringifyJson(value: unknown): string {
  try {
    return JSON.stringify(value)
  } catch {
    // A bigint is rare, and a replacer makes every value several times slower to write.
    return JSON.stringify(value, (_key, item: unknown) =>
      typeof item === 'bigint' ? JSON.rawJSON(String(item)) : item,
    )
  }
}

function reviveTimestamp(key: string, value: unknown, context?: { source?: string }): unknown {
  const isTimestamp = typeof value === 'number' && (key === 'elapsed_ns' || key === 'total_ns')
  return isTimestamp && context?.source ? integerFromSource(context.source) : value
}

function describeSyntaxError(message: string, text: string, firstLine: number): string {
  // V8 gives either a position, or the ten characters on each side of the fault.
  const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? []
  const [, character, cut, excerpt] = /^Unexpected token '(.+?)', (\.{3})?"(.*)"(?:\.{3})? is not/s.exec(message) ?? []
  let offset = text.trimEnd().length
  if (position) offset = Math.min(offset, Number(position))
  else if (excerpt) offset = cut ? text.indexOf(excerpt) + 10 : text.indexOf(character)
  const line = firstLine + text.slice(0, offset).split('\n').length - 1
  let why = cause ?? (character ? `unexpected ${JSON.stringify(character)}` : 'it is cut short')
  if (line > firstLine) why += `, in the value that starts on line ${firstLine}`
  return `line ${line}: not valid JSON: ${why}`
}
