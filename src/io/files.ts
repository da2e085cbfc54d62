import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  writeFileSync,
  createReadStream,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { dirname, resolve } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import writeFileAtomic from 'write-file-atomic'
import { located, messageOf, StreamfeelError } from '../error.ts'
import { parseJson } from '../record/json.ts'
import { JsonSplitter, MAX_VALUE_CHARACTERS } from '../record/split-json.ts'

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
    let read = 0
    const stream: AsyncIterable<Buffer> =
      path === STDIN ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 18 })
    for await (const bytes of stream) {
      if (size > 0) onProgress?.(Math.min(1, (read += bytes.length) / size))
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
    if (path !== STDIN && statSync(path).size > MAX_VALUE_CHARACTERS)
      throw new Error(`it is over ${MAX_VALUE_CHARACTERS / 2 ** 20} MiB`)
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path === STDIN ? 0 : path))
  } catch (error) {
    throw unreadable(error)
  }
}

/** A reader sees the old file or the new one, never a part. */
export function writeText(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileAtomic.sync(path, text)
  } catch (error) {
    throw unwritable(path, error)
  }
}

/** `writeText` for text that comes in pieces. When `produce` fails, the old file stays. */
export async function writePieces(
  path: string,
  produce: (write: (text: string) => void) => Promise<void>,
): Promise<void> {
  const temporary = `${path}.${process.pid}.tmp`
  try {
    mkdirSync(dirname(path), { recursive: true })
    const descriptor = openSync(temporary, 'w')
    await produce((text) => writeFileSync(descriptor, text)).finally(() => closeSync(descriptor))
    renameSync(temporary, path)
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary)
    throw error instanceof StreamfeelError ? error : unwritable(path, error)
  }
}

/** For lines that must survive a crash. The first one replaces the old file, and each reaches the system as it comes. */
export function appender(path: string): (text: string) => void {
  let isNew = true
  return (text) => {
    if (isNew) writeText(path, text)
    else {
      try {
        appendFileSync(path, text)
      } catch (error) {
        throw unwritable(path, error)
      }
    }
    isNew = false
  }
}

/** A slip of the hand must not replace the data with what is made from it. */
export function assertNotAnInput(output: string, inputs: readonly (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(output))) {
    throw new StreamfeelError('bad_option', `${output}: it is an input too, so it would be lost`)
  }
}

function unwritable(path: string, error: unknown): StreamfeelError {
  return new StreamfeelError('unwritable', `${path}: cannot be written: ${causeOf(error)}`)
}

function parseDocument(text: string): unknown {
  if (!text.trim()) throw new StreamfeelError('bad_json', 'the file is empty')
  // The splitter holds the nesting limit, which must apply before the parser runs.
  new JsonSplitter().push(text).next()
  return parseJson(text)
}

function unreadable(error: unknown): StreamfeelError {
  const isEncoding = error instanceof TypeError && 'code' in error && error.code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
  return new StreamfeelError(
    'unreadable',
    `cannot be read: ${isEncoding ? 'it is not UTF-8 text. Save it as UTF-8' : causeOf(error)}`,
  )
}

function causeOf(error: unknown): string {
  const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)
}
