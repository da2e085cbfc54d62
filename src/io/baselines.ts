import { rmSync, statSync } from 'node:fs'
import { messageOf, StreamfeelError } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { baselineKey } from '../gate/baseline.ts'
import type { Baseline, BaselineOwner } from '../generated/baseline.ts'
import { checkBaselineDocument } from './documents.ts'
import { lockFile } from './lock.ts'
import { causeOf, readDocument } from './read.ts'
import { writeText } from './write.ts'

export interface BaselineFile {
  byKey: ReadonlyMap<string, Baseline>
  owner?: BaselineOwner
}

/** Every test of a bench file asks for the same baselines, so the last file is kept until it changes. */
let last: { stamp: string; file: BaselineFile } | undefined

/** A file that is missing has no baselines. One that cannot be read is an error, since it may hold some. */
export function readBaselines(path: string): BaselineFile {
  try {
    const { ino, size, mtimeNs } = statSync(path, { bigint: true })
    const stamp = [path, ino, size, mtimeNs].join()
    if (last?.stamp === stamp) return last.file
    const { baselines, owner } = readDocument(path, checkBaselineDocument)
    last = { stamp, file: { byKey: new Map(baselines.map((baseline) => [baselineKey(baseline), baseline])), owner } }
    return last.file
  } catch (error) {
    if (!(error instanceof StreamfeelError)) {
      if (Object(error).code === 'ENOENT') return { byKey: new Map() }
      throw new StreamfeelError('unreadable', `${path}: cannot be read: ${causeOf(error)}`, error)
    }
    if (error.code !== 'bad_json' && error.code !== 'bad_document') throw error
    const cure =
      'It is left as it is. After a merge conflict or a cut, restore a whole version from version control or delete the file, and then update (-u).'
    throw new StreamfeelError('bad_document', `the baseline file cannot be read: ${messageOf(error)}\n${cure}`, error)
  }
}

/**
 * The one way that a baseline file changes. `change` gets the file as it is now, and no other process or thread writes
 * it meanwhile. It gives the new content.
 */
export function updateBaselines(path: string, change: (file: BaselineFile) => BaselineFile): void {
  using _ = lockFile(path)
  // Two quick writes can leave the same stamp.
  last = undefined
  writeBaselines(path, change(readBaselines(path)))
  last = undefined
}

/** Sorted, with one line for each metric, so that a diff shows what moved. A file with no baselines is removed. */
function writeBaselines(path: string, { byKey, owner }: BaselineFile): void {
  if (byKey.size === 0) return rmSync(path, { force: true })
  const baselines = [...byKey].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, baseline]) => baseline)
  writeText(path, `${format({ version: 1, ...(owner && { owner }), baselines }, '')}\n`)
}

const MAX_INLINE_CHARACTERS = 200

function format(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const inner = `${indent}  `
  const entries = Object.entries(value).filter(([, item]) => item !== undefined)
  const items = entries.map(([key, item]) => (isObject(value) ? `${JSON.stringify(key)}: ` : '') + format(item, inner))
  const [open, close] = isObject(value) ? '{}' : '[]'
  const inline = `${open}${items.join(', ')}${close}`
  const isFlat = entries.every(([, item]) => typeof item !== 'object')
  if (isFlat && inline.length <= MAX_INLINE_CHARACTERS) return inline
  return `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`
}
