import type { RequestSample } from '../generated/results.ts'
import { catalogue, metricIds, type RequestMetrics } from './catalogue.ts'

/** Small enough for version control. A longer run is not paired, and has enough requests to do without. */
const MAX_SAMPLE_REQUESTS = 1000

const SAMPLED = metricIds.filter((id) => !catalogue[id].isLocal && !catalogue[id].isCertain)
const ABSENT = '-'

/** What makes two requests the same one, in two runs. Each is a short hash, or absent. */
export interface PairingKeys {
  reply?: string
  prompt?: string
}

/** Keeps the metrics of a run's first successful requests, in order, for a gate that compares request with request. */
export class SampleKeeper {
  private readonly rows: { keys: PairingKeys; metrics: RequestMetrics }[] = []

  get isFull(): boolean {
    return this.rows.length === MAX_SAMPLE_REQUESTS
  }

  add(keys: PairingKeys, metrics: RequestMetrics): void {
    if (!this.isFull) this.rows.push({ keys, metrics })
  }

  /** Each column is one line of text, which keeps the files short. */
  toSample(): RequestSample | undefined {
    if (this.rows.length === 0) return undefined
    const column = (cells: (string | undefined)[]): string | undefined =>
      cells.some(Boolean) ? cells.map((cell) => cell ?? ABSENT).join(' ') : undefined
    const columns = SAMPLED.flatMap((id) => {
      const line = column(this.rows.map(({ metrics }) => cellOf(metrics[id])))
      return line === undefined ? [] : [[id, line]]
    })
    const [replies, prompts] = (['reply', 'prompt'] as const).map((key) =>
      column(this.rows.map(({ keys }) => keys[key])),
    )
    return { ...(replies && { replies }), ...(prompts && { prompts }), metrics: Object.fromEntries(columns) }
  }
}

function cellOf(value: number | undefined): string | undefined {
  return Number.isFinite(value) ? String(Number(value?.toPrecision(5))) : undefined
}

/** A column of keys, with undefined where a request has none. */
export function readKeys(line = ''): (string | undefined)[] {
  return line ? line.split(' ').map((cell) => (cell === ABSENT ? undefined : cell)) : []
}

/** A column of figures, with NaN where a request has none. */
export function readValues(line = ''): number[] {
  return readKeys(line).map(Number)
}
