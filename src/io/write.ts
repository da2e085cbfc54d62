import {
  type BigIntStats,
  closeSync,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { threadId } from 'node:worker_threads'
import { onExit } from 'signal-exit'
import { badOption, StreamfeelError } from '../common/error.ts'
import { causeOf, STDIN } from './read.ts'

/**
 * The one way that a file is written. Text goes to a draft beside it, and `publish` puts that in the old file's place,
 * so a full disk or Ctrl-C leaves the old file as it was. A pipe or a device is written directly.
 */
export class OutputFile implements Disposable {
  /** A file of this name was there before. */
  readonly replacesFile: boolean
  private readonly path: string
  private readonly descriptor: number
  private draft: { path: string; target: string; stopWatching: () => void } | undefined
  private writtenBytes = 0

  /** Opens at once, so that an unwritable path is found before any work is done. */
  constructor(path: string) {
    this.path = path
    const old = whileWriting(this.path, () => statSync(path, { throwIfNoEntry: false }))
    this.replacesFile = old?.isFile() ?? false
    this.descriptor = whileWriting(this.path, () =>
      old && !old.isFile() ? openSync(path, 'w') : this.openDraft(old?.mode),
    )
  }

  /** Writes all of the text or none of it. After `publish`, it is appended to the published file. */
  write(text: string): void {
    whileWriting(this.path, () => {
      try {
        writeFileSync(this.descriptor, text)
      } catch (error) {
        if (fstatSync(this.descriptor).isFile()) ftruncateSync(this.descriptor, this.writtenBytes)
        throw error
      }
    })
    this.writtenBytes += Buffer.byteLength(text)
  }

  publish(): void {
    const { draft } = this
    if (!draft) return
    whileWriting(this.path, () => {
      // Some file systems report a full disk only here.
      fsyncSync(this.descriptor)
      renameSync(draft.path, draft.target)
    })
    this.dropDraft()
  }

  [Symbol.dispose](): void {
    closeSync(this.descriptor)
    this.dropDraft()
  }

  private openDraft(oldMode: number | undefined): number {
    const target = realPathOf(this.path)
    const path = `${target}.${process.pid}-${threadId}.tmp`
    mkdirSync(dirname(target), { recursive: true })
    const descriptor = openSync(path, 'w')
    this.draft = { path, target, stopWatching: onExit(() => rmSync(path, { force: true })) }
    if (oldMode !== undefined) fchmodSync(descriptor, oldMode)
    return descriptor
  }

  private dropDraft(): void {
    if (!this.draft) return
    rmSync(this.draft.path, { force: true })
    this.draft.stopWatching()
    this.draft = undefined
  }
}

/** Runs a step of writing, and gives its failure the file's name. */
export function whileWriting<T>(path: string, action: () => T): T {
  try {
    return action()
  } catch (error) {
    throw new StreamfeelError('unwritable', `${path}: cannot be written: ${causeOf(error)}`, error)
  }
}

/** The file that a write replaces. A symbolic link stays a link, and its target is replaced. */
export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path
}

/** A reader sees the old file or the new one, never a part. */
export function writeText(path: string, text: string): void {
  using file = new OutputFile(path)
  file.write(text)
  file.publish()
}

/** A slip of the hand must not replace the data with what is made from it, under any of its names. */
export function assertNotAnInput(output: string, inputs: readonly (string | undefined)[]): void {
  const target = fileAt(output)
  if (!target) return
  for (const input of inputs) {
    const source = input === undefined ? undefined : fileAt(input)
    if (source?.dev === target.dev && source.ino === target.ino) {
      throw badOption(`${output}: it is an input too, so it would be lost`)
    }
  }
}

function fileAt(path: string): BigIntStats | undefined {
  try {
    const stats = path === STDIN ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true })
    return stats.isFile() ? stats : undefined
  } catch {
    // Whoever opens the path reports what is wrong with it.
    return undefined
  }
}

/** Finds an unwritable path before the work whose outcome would go there. */
export function assertWritable(path: string): void {
  new OutputFile(path)[Symbol.dispose]()
}
