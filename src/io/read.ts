import { createReadStream, readFileSync, statSync } from 'node:fs'
import { pipeline } from 'node:stream'
import { getSystemErrorMap } from 'node:util'
import { createGunzip } from 'node:zlib'
import { located, messageOf, StreamfeelError } from '../common/error.ts'
import { parseJson } from '../record/json.ts'
import { assertShallow, MAX_VALUE_CHARACTERS } from '../record/split-json.ts'

/** Stands for standard input. */
export const STDIN = '-'

export function displayName(path: string): string {
  return path === STDIN ? 'standard input' : path
}

/** A file's text in pieces, so that its size is not limited by memory. */
export async function* readPieces(path: string, onProgress?: (fraction: number) => void): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true })
  try {
    const size = path === STDIN ? 0 : statSync(path).size
    const file = path === STDIN ? undefined : createReadStream(path, { highWaterMark: 2 ** 18 })
    // A failure of the pipeline also ends the loop below, with the same error.
    const stream: AsyncIterable<Buffer> =
      file && /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : (file ?? process.stdin)
    for await (const bytes of stream) {
      if (file && size > 0) onProgress?.(Math.min(1, file.bytesRead / size))
      yield decoder.decode(bytes, { stream: true })
    }
    yield decoder.decode()
  } catch (error) {
    throw unreadable(error)
  }
}

/** Reads a file that holds one JSON object, and hands it to `check`. Errors name the file. */
export function readDocument<T>(path: string, check: (value: unknown) => T): T {
  try {
    return check(parseDocument(readText(path)))
  } catch (error) {
    throw located(error, displayName(path))
  }
}

export function readText(path: string): string {
  try {
    if (path !== STDIN && statSync(path).size > MAX_VALUE_CHARACTERS) {
      throw new Error(`it is over ${MAX_VALUE_CHARACTERS / 2 ** 20} MiB`)
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path === STDIN ? 0 : path))
  } catch (error) {
    throw unreadable(error)
  }
}

function parseDocument(text: string): unknown {
  if (!text.trim()) throw new StreamfeelError('bad_json', 'the file is empty')
  assertShallow(text)
  return parseJson(text)
}

function unreadable(error: unknown): StreamfeelError {
  const isEncoding = error instanceof TypeError && 'code' in error && error.code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
  return new StreamfeelError(
    'unreadable',
    `cannot be read: ${isEncoding ? 'it is not UTF-8 text. Save it as UTF-8' : causeOf(error)}`,
    error,
  )
}

export function causeOf(error: unknown): string {
  const errno = error instanceof Error && 'syscall' in error && 'errno' in error ? Number(error.errno) : 0
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)
}
