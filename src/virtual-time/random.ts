import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { getCallSites } from 'node:util'
import { type VirtualApi, world } from './world.ts'

const NAME_CHARACTERS = 40
const namesByPlace = new Map<string, string>()

/**
 * Each call site of `Math.random()` has a seeded stream of its own, so one more call elsewhere shifts no other's draws.
 * A site is named by the source text that follows it, which stays the same when lines move, and on another machine.
 */
function random(): number {
  const [, { scriptName, lineNumber, columnNumber }] = getCallSites(2, { sourceMap: false })
  const place = `${scriptName}:${lineNumber}:${columnNumber}`
  const name = namesByPlace.getOrInsertComputed(place, () => {
    // Unlike the call site, a stack trace is mapped back to the file as it is on disk.
    const trace = { stack: '' }
    Error.captureStackTrace(trace, random)
    return sourceAt(trace.stack.split('\n')[1] ?? '')
  })
  return world.request?.random(`Math.random ${name}`)() ?? 0.5
}

function sourceAt(frame: string): string {
  const [, file, line, column] = /(?:\(|at )([^()]+):(\d+):(\d+)\)?$/.exec(frame) ?? []
  try {
    const path = file.startsWith('file:') ? fileURLToPath(file) : file
    const lines = readFileSync(path, 'utf8').split('\n')
    const restOfLine = lines[Number(line) - 1].slice(Number(column) - 1)
    return restOfLine.replaceAll(/\s/g, '').slice(0, NAME_CHARACTERS)
  } catch {
    // Code without a file, such as Node's own, shares one stream.
    return ''
  }
}

export const randomApi: VirtualApi = [Math, 'random', () => random]
