import { resolveDialect } from '../dialects/index.ts'
import { ReplyReader } from '../dialects/reply-reader.ts'

/** What the code returned, as the text that a reader gets. With a dialect, the output is events and not text. */
export function textOf(output: unknown, dialect: string | undefined): AsyncIterable<unknown> | undefined {
  if (output instanceof Response) {
    if (!output.ok) throw new Error(`the response has the status ${output.status}`)
    return textOf(output.body, dialect ?? (output.headers.has('x-vercel-ai-ui-message-stream') ? 'ai-sdk' : undefined))
  }
  if (!isAsyncIterable(output)) return undefined
  return dialect === undefined ? output : decode(output, new ReplyReader(resolveDialect(dialect)))
}

async function* decode(output: AsyncIterable<unknown>, reader: ReplyReader): AsyncGenerator {
  let count = 0
  const newText = (): string => {
    const tokens = reader.tokens.slice(count)
    count += tokens.length
    return tokens.map(({ kind, text }) => (kind ? '' : text)).join('')
  }
  for await (const item of output) {
    const bytes = typeof item === 'string' ? Buffer.from(item) : item
    if (bytes instanceof Uint8Array) reader.push(bytes, count)
    yield bytes instanceof Uint8Array ? newText() : item
  }
  const { outcome, error } = reader.close()
  if (outcome !== 'ok') throw new Error(error)
  yield newText()
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value
}
