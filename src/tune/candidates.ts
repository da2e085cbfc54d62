import { WHOLE_OPTIONS } from '../policy/define.ts'
import * as families from '../policy/families.ts'
import { formatSpec, parseSpec } from '../text/spec.ts'

/** Simple fractions, so that timers and frame rates fall on whole frames. */
const WIDE = [1 / 8, 1 / 6, 1 / 5, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1, 4 / 3, 5 / 3, 2, 3, 4, 6, 8, 12, 16, 32]
const COARSE = [1 / 4, 1 / 2, 1, 2, 4, 8]
const NEAR = [0.8, 0.87, 0.93, 0.97, 1, 1.03, 1.07, 1.15, 1.25]

/** One built-in policy to try. */
export interface Candidate {
  family: string
  options: Record<string, number>
}

/** The candidate as `--policy` takes it. */
export function specOf({ family, options }: Candidate): string {
  return formatSpec(family, options)
}

/** Every family, with each option from far below its default to far above. */
export function firstCandidates(): Candidate[] {
  return Object.values(families).flatMap((make) => {
    const { name: family, options } = parseSpec(make().name)
    return scaled({ family, options }, Object.keys(options).length > 1 ? COARSE : WIDE)
  })
}

export function neighboursOf(candidate: Candidate): Candidate[] {
  return scaled(candidate, NEAR)
}

/** Every combination of the options, each multiplied by one of the factors. */
function scaled({ family, options }: Candidate, factors: readonly number[]): Candidate[] {
  let combinations: Candidate['options'][] = [{}]
  for (const [key, value] of Object.entries(options)) {
    const values = factors.map((factor) => rounded(key, value * factor))
    combinations = combinations.flatMap((others) => values.map((one) => ({ ...others, [key]: one })))
  }
  return combinations.map((combination) => ({ family, options: combination }))
}

function rounded(key: string, value: number): number {
  return WHOLE_OPTIONS.has(key) ? Math.max(1, Math.round(value)) : Number(value.toPrecision(3))
}
