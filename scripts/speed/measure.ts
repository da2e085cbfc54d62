import { spawnSync } from 'node:child_process'
import { median } from '../../src/common/averages.ts'

/** One comparison: our figure, the alternative's from the same run, and the most that their ratio may be. */
export interface Figure {
  what: string
  unit: string
  ours: number
  theirs?: number
  /** A bound on the ratio where there is an alternative, else on our figure. */
  target?: number
}

export interface Usage {
  cpuMs: number
  wallMs: number
  peakMb: number
}

export const CLI = 'dist/cli/main.js'

const REPORT_USAGE = `import{writeSync}from'node:fs';process.on('exit',()=>writeSync(3,JSON.stringify(process.resourceUsage())))`

/** Runs Node with these arguments and returns what it used, all threads included. */
export function node(args: string[], cwd?: string): Usage {
  const startMs = performance.now()
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${REPORT_USAGE}`, ...args],
    {
      cwd,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
    },
  )
  const wallMs = performance.now() - startMs
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${output[2]}`)
  const usage: NodeJS.ResourceUsage = JSON.parse(output[3] ?? '')
  return { cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000, wallMs, peakMb: usage.maxRSS / 1024 }
}

/** The median usage of each command, taking turns so that a busy spell hits them alike. */
export function sideBySide(rounds: number, ...commands: string[][]): Usage[] {
  const runs = Array.from({ length: rounds }, () => commands.map((args) => node(args)))
  return commands.map((_, i) => {
    const middle = (key: keyof Usage): number => median(runs.map((round) => round[i][key]))
    return { cpuMs: middle('cpuMs'), wallMs: middle('wallMs'), peakMb: middle('peakMb') }
  })
}
