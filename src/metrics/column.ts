import type { Summary } from '../generated/results.ts'
import { type Random, randomStream } from '../pipeline/random.ts'
import { percentiles } from './percentile.ts'
import { margin, serialMean } from './statistics.ts'

/** A growing list of one metric's values, eight bytes each. */
export class Column {
  count = 0
  values = new Float64Array(0)
  /** All that were pushed. Past `maxCount`, the values are a random sample of them. */
  seen = 0
  private readonly maxCount: number
  private random: Random | undefined

  constructor(maxCount = Infinity) {
    this.maxCount = maxCount
  }

  /** NaN stands for no value, and is left out. */
  push(value: number): void {
    if (Number.isNaN(value)) return
    if (++this.seen > this.maxCount) {
      // Reservoir sampling (Vitter, 1985): every value so far has the same chance to be kept.
      this.random ??= randomStream(1, 0, 'sample')
      const slot = Math.floor(this.random() * this.seen)
      if (slot < this.count) this.values[slot] = value
      return
    }
    if (this.count === this.values.length) this.grow()
    this.values[this.count++] = value
  }

  /** Pages that are never written cost no memory, so it grows in large steps, and frees the old buffer at once. */
  private grow(): void {
    const old = this.values
    this.values = new Float64Array(8 * old.length || 32)
    this.values.set(old)
    // Once any buffer is detached V8 checks every typed array for that, so only a large one is worth it.
    if (old.length > 4e6) old.buffer.transfer(0)
  }

  get filled(): Float64Array {
    return this.values.subarray(0, this.count)
  }

  /** With `isSerial`, the interval allows for requests that resemble their neighbours. */
  summarise(isSerial: boolean): Summary | null {
    const summary = summaryOf(this.filled.slice())
    if (!summary || !isSerial) return summary
    const { se, df } = serialMean(this.filled)
    return { ...summary, ci95: interval95(summary.mean, se, df), se, df }
  }

  /** For a column that is too large to copy, and whose order does not matter. */
  summariseInPlace(): Summary | null {
    return summaryOf(this.filled)
  }
}

/** Reorders the values. */
function summaryOf(values: Float64Array): Summary | null {
  const count = values.length
  if (count === 0) return null
  // Summing differences from one value keeps a constant column's mean exact.
  const first = values[0]
  let sum = 0
  let min = first
  let max = first
  for (let i = 1; i < count; i++) {
    const value = values[i]
    sum += value - first
    if (value < min) min = value
    if (value > max) max = value
  }
  const mean = first + sum / count
  let squares = 0
  for (let i = 0; i < count; i++) squares += (values[i] - mean) * (values[i] - mean)
  const sd = count > 1 ? Math.sqrt(squares / (count - 1)) : 0
  const [p50, p95, p99] = percentiles(values, count, [0.5, 0.95, 0.99])
  return { n: count, mean, sd, p50, p95, p99, min, max, ci95: interval95(mean, sd / Math.sqrt(count), count - 1) }
}

function interval95(mean: number, se: number, df: number): [number, number] | null {
  if (df <= 0) return null
  const half = margin({ se, df }, 0.025)
  return [mean - half, mean + half]
}
