import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Where a program is, or '' so that its tests skip. `.ci/run` installs them all, and there a missing one fails. */
export function findProgram(name: string, works: (path: string) => boolean = () => true) {
  const folders = [...process.env.PATH!.split(delimiter), '/usr/bin', '/usr/sbin']
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path) && works(path))
  if (!found && process.env.STREAMFEEL_REQUIRE_PROGRAMS) throw new Error(`${name} is not installed`)
  return found ?? ''
}

export const findPython = () =>
  findProgram('python3', (path) => spawnSync(path, ['-c', 'import jsonschema']).status === 0)
