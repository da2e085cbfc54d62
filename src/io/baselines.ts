import { existsSync, readdirSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { messageOf, StreamfeelError } from '../common/error.ts'
import { checkBaselines, formatBaselines } from '../gate/baseline.ts'
import type { Baseline } from '../generated/baseline.ts'
import { readDocument } from './read.ts'
import { writeText } from './write.ts'

const FOLDER = '__baselines__'

/** Projects can run one bench file under different settings, so each has its own baselines. */
export function baselinePath(benchFile: string, project: string): string {
  return join(dirname(benchFile), FOLDER, `${basename(benchFile)}${project && `.${encodeURIComponent(project)}`}.json`)
}

export function readBaselines(path: string): Map<string, Baseline> {
  try {
    return existsSync(path) ? readDocument(path, checkBaselines) : new Map()
  } catch (error) {
    const cure = 'Restore it from version control, or delete it and run again to write a new one.'
    throw new StreamfeelError('bad_document', `corrupt baseline: ${messageOf(error)}\n${cure}`)
  }
}

export function writeBaselines(path: string, baselines: ReadonlyMap<string, Baseline>): void {
  if (baselines.size === 0) rmSync(path, { force: true })
  else writeText(path, formatBaselines(baselines))
}

/** Baseline files of this directory whose bench file is gone. */
export function orphanedBaselines(directory: string): string[] {
  const folder = join(directory, FOLDER)
  if (!existsSync(folder)) return []
  const siblings = readdirSync(directory)
  return readdirSync(folder)
    .filter(
      (name) =>
        /\.[cm]?[jt]sx?\.(?:.+\.)?json$/.test(name) && !siblings.some((sibling) => name.startsWith(`${sibling}.`)),
    )
    .map((name) => join(folder, name))
}
