import * as families from '../policy/families.ts'
import { formatSpec, parseSpec } from '../text/spec.ts'

/** Simple fractions, so that timers and frame rates fall on whole frames. */
const WIDE = [1 / 8, 1 / 6, 1 / 5, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1, 4 / 3, 5 / 3, 2, 3, 4, 6, 8, 12, 16, 32]
const COARSE = [1 / 4, 1 / 2, 1, 2, 4, 8]
const NEAR = [0.8, 0.87, 0.93, 0.97, 1, 1.03, 1.07, 1.15, 1.25]

/** Every family, with each option from far below its default to far above. */
export function firstCandidates(): string[] {
  return Object.values(families).flatMap((family) => {
    const { name } = family()
    return scaled(name, Object.keys(parseSpec(name).options).length > 1 ? COARSE : WIDE)
  })
}

export function neighboursOf(spec: string): string[] {
  return scaled(spec, NEAR)
}

function scaled(spec: string, factors: readonly number[]): string[] {
  const { name, options } = parseSpec(spec)
  const round = (key: string, value: number): number =>
    key === 'tokens' ? Math.max(1, Math.round(value)) : Number(value.toPrecision(3))
  return Object.entries(options)
    .reduce<object[]>(
      (sets, [key, value]) =>
        sets.flatMap((set) => factors.map((factor) => ({ ...set, [key]: round(key, value * factor) }))),
      [{}],
    )
    .map((set) => formatSpec(name, set))
}
