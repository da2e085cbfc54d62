import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { StreamfeelError } from '../common/error.ts'
import { causeOf } from './read.ts'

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
