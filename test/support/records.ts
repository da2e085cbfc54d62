import type { TimingRecord } from '../../src/index.ts'

/** A record from times in milliseconds, with a text for each where given. */
export function recordOf(timesMs: number[], texts?: string[], rest: Partial<TimingRecord> = {}): TimingRecord {
  const tokens = timesMs.map((ms, index) => ({
    index,
    elapsed_ns: Math.round(ms * 1e6),
    ...(texts && { text: texts[index] }),
  }))
  return { tokens, ...rest }
}

export const steadyMs = (count: number, firstMs: number, stepMs: number) =>
  Array.from({ length: count }, (_, i) => firstMs + i * stepMs)
export const words = (count: number) => Array.from({ length: count }, () => ' word')
export const jsonLines = (values: unknown[]) => values.map((value) => `${JSON.stringify(value)}\n`).join('')

/** Property tests are seeded, so a failure repeats. */
export const SEEDED = { seed: 20270104, numRuns: 200 }
