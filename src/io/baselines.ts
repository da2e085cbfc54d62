import { existsSync, rmSync, statSync } from 'node:fs'
import { messageOf, StreamfeelError } from '../common/error.ts'
import { isObject } from '../common/objects.ts'
import { baselineKey } from '../gate/baseline.ts'
import type { Mode } from '../gate/decide.ts'
import type { Baseline, BaselineOwner } from '../generated/baseline.ts'
import { checkBaselineDocument } from './documents.ts'
import { readDocument, readText } from './read.ts'
import { writeText } from './write.ts'

export interface BaselineFile {
  byKey: ReadonlyMap<string, Baseline>
  owner?: BaselineOwner
  /** It could not be read, and an update may replace it. */
  isDamaged?: boolean
}

/** Every test of a bench file asks for the same baselines, so the last file is kept until it changes. */
let last: { stamp: string; file: BaselineFile } | undefined

/** A file that is missing has no baselines. So has a damaged one in `update` mode, which is about to replace it. */
export function readBaselines(path: string, mode: Mode): BaselineFile {
  if (!existsSync(path)) return { byKey: new Map() }
  const { ino, size, mtimeNs } = statSync(path, { bigint: true })
  const stamp = [path, ino, size, mtimeNs].join()
  if (last?.stamp === stamp) return last.file
  try {
    const { baselines, owner } = readDocument(path, checkBaselineDocument)
    last = { stamp, file: { byKey: new Map(baselines.map((baseline) => [baselineKey(baseline), baseline])), owner } }
    return last.file
  } catch (error) {
    if (!(error instanceof StreamfeelError) || (error.code !== 'bad_json' && error.code !== 'bad_document')) throw error
    if (mode === 'update' && looksLikeBaselines(path)) return { byKey: new Map(), isDamaged: true }
    const cure =
      'If it has a merge conflict or is cut short, an update (-u) replaces it. Version control has the old one.'
    throw new StreamfeelError('bad_document', `the baseline file cannot be read: ${messageOf(error)}\n${cure}`, error)
  }
}

/** An update must not replace some other file that was named by mistake. */
function looksLikeBaselines(path: string): boolean {
  const text = readText(path)
  return text.includes('"baselines"') || text.trim() === ''
}

/** Sorted, with one line for each metric, so that a diff shows what moved. A file with no baselines is removed. */
export function writeBaselines(path: string, { byKey, owner }: BaselineFile): void {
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
