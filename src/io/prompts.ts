import { Readable } from 'node:stream'
import { located, messageOf, StreamfeelError } from '../common/error.ts'
import { type Json, listOf, type Message } from '../dialects/dialect.ts'
import { parseJson } from '../record/json.ts'
import { JsonSplitter, MAX_VALUE_CHARACTERS } from '../record/split-json.ts'
import { displayName, readPieces } from './read.ts'

/** A prompt or a conversation. It ends with a user's message. */
export interface Prompt {
  messages: readonly Message[]
  /** The reply length to ask for, where the file gives one. */
  maxTokens?: number
}

const PROMPT_FIELDS = ['prompt', 'text', 'input', 'question', 'instruction']
const LIMIT_FIELDS = [
  'max_tokens',
  'max_completion_tokens',
  'max_output_tokens',
  'output_tokens',
  'output_length',
  'output_len',
]
const ROLES: Record<string, Message['role']> = {
  system: 'system',
  developer: 'system',
  user: 'user',
  human: 'user',
  assistant: 'assistant',
  gpt: 'assistant',
  chatgpt: 'assistant',
  bard: 'assistant',
  bing: 'assistant',
  model: 'assistant',
}

/** The probe sends no tools, so their turns are left out. */
const TOOL_ROLES = new Set(['tool', 'function', 'function_call', 'observation'])

/** By the file's ending. */
const READERS = new Map([
  ['json', jsonItems],
  ['jsonl', jsonItems],
  ['ndjson', jsonItems],
  ['csv', csvItems],
  ['tsv', csvItems],
])

/**
 * The prompts of a file, read as they are needed. Its ending says what it is: JSON, CSV, or else a prompt on each line.
 */
export async function* readPrompts(path: string): AsyncGenerator<Prompt> {
  const ending = /\.(\w+)(?:\.gz)?$/.exec(path)?.[1].toLowerCase() ?? ''
  const read = READERS.get(ending) ?? lineItems
  let count = 0
  try {
    for await (const { item, line } of read(readPieces(path))) {
      const prompt = promptOf(item, line)
      if (!prompt) continue
      count++
      yield prompt
    }
    if (count === 0) throw refuse('it holds no prompts')
  } catch (error) {
    throw located(error, displayName(path))
  }
}

/** For a file of one column, whose cells may hold any of the real ones. */
const NO_DELIMITER = '\0'

type Items = AsyncGenerator<{ item: unknown; line: number }>

async function* lineItems(pieces: AsyncIterable<string>): Items {
  let open = ''
  let line = 0
  for await (const piece of pieces) {
    const lines = piece.split(/\r\n?|\n/)
    lines[0] = open + lines[0]
    open = lines.pop() ?? ''
    if (open.length > MAX_VALUE_CHARACTERS) throw new StreamfeelError('over_limit', `line ${line + 1} has no end`)
    for (const text of lines) {
      line++
      if (text.trim()) yield { item: text.trim(), line }
    }
  }
  if (open.trim()) yield { item: open.trim(), line: line + 1 }
}

async function* jsonItems(pieces: AsyncIterable<string>): Items {
  const splitter = new JsonSplitter({ takesStrings: true })
  for await (const piece of pieces) {
    for (const { text, line } of splitter.push(piece)) yield { item: parseJson(text, line), line }
  }
  for (const { text, line } of splitter.end()) yield { item: parseJson(text, line), line }
}

async function* csvItems(pieces: AsyncIterable<string>): Items {
  const { parse } = await import('csv-parse')
  const iterator = pieces[Symbol.asyncIterator]()
  const { value: first = '' } = await iterator.next()
  // Spreadsheets save with commas, semicolons or tabs, by their locale. The header has no prose, so it tells which.
  const header = /\S.*/.exec(first)?.[0] ?? ''
  const delimiter = /[,;\t]/.exec(header)?.[0] ?? NO_DELIMITER
  const parser = parse({
    delimiter,
    columns: (names: string[]) => names.map((name) => name.trim().toLowerCase().replaceAll(' ', '_')),
    record_delimiter: ['\r\n', '\n', '\r'],
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    relax_quotes: true,
    max_record_size: MAX_VALUE_CHARACTERS,
    info: true,
  })
  parser.write(first)
  try {
    for await (const { record, info } of Readable.from({ [Symbol.asyncIterator]: () => iterator }).compose(parser)) {
      yield { item: record, line: info.lines }
    }
  } catch (error) {
    if (error instanceof StreamfeelError) throw error
    // The parser's message goes on to quote the file.
    const cause = messageOf(error).split(':')[0].toLowerCase()
    throw refuse(`line ${parser.info.lines}: not valid CSV: ${cause}. The first row must name the columns`)
  }
}

/** Undefined for a conversation in which no user speaks, as some of ShareGPT's are. */
function promptOf(item: Json, line: number): Prompt | undefined {
  if (typeof item === 'string' && item) return { messages: [{ role: 'user', content: item }] }
  // OpenAI's batch files keep the request under "body".
  const fields = item?.body ?? item
  const maxTokens = limitOf(fields, line)
  const turns = fields?.messages ?? fields?.conversations ?? fields?.conversation
  if (Array.isArray(turns)) {
    const messages = turns.flatMap((turn) => toMessage(turn, line))
    const last = messages.findLastIndex(({ role }) => role === 'user')
    return last < 0 ? undefined : { messages: messages.slice(0, last + 1), maxTokens }
  }
  const content: unknown = PROMPT_FIELDS.map((key) => fields?.[key]).find(
    (value) => typeof value === 'string' && value.trim(),
  )
  if (typeof content === 'string') return { messages: [{ role: 'user', content }], maxTokens }
  throw refuse(
    `line ${line}: no prompt. Give a string, "messages", or a field or column named ${PROMPT_FIELDS.join(', ')}`,
  )
}

function toMessage(turn: Json, line: number): Message[] {
  const name = String(turn?.role ?? turn?.from)
    .trim()
    .toLowerCase()
  if (TOOL_ROLES.has(name)) return []
  if (!Object.hasOwn(ROLES, name)) {
    throw refuse(`line ${line}: each message needs a role, such as system, user or assistant`)
  }
  const value = turn?.content ?? turn?.value
  const partTexts = listOf(value).map((part) => part?.text ?? '')
  const content = typeof value === 'string' ? value : partTexts.join('')
  return content ? [{ role: ROLES[name], content }] : []
}

function limitOf(fields: Json, line: number): number | undefined {
  const key = LIMIT_FIELDS.find((name) => String(fields?.[name] ?? '').trim() !== '')
  if (key === undefined) return undefined
  // A cell such as 1.000 or 1,000 could be a thousand or one.
  if (!/^\s*[1-9]\d{0,6}(?:\.0)?\s*$/.test(String(fields[key]))) {
    throw refuse(`line ${line}: ${key} must be a whole number from 1, in plain digits`)
  }
  return Number(fields[key])
}

function refuse(cause: string): StreamfeelError {
  return new StreamfeelError('bad_document', cause)
}
