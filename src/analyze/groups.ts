import { checkNumber } from '../common/check-number.ts'
import { StreamfeelError } from '../common/error.ts'
import type { Result } from '../generated/results.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { Analysis } from './analysis.ts'
import { type AnalyzeOptions, resolveSettings, type Settings } from './options.ts'
import { loadName } from './run-facts.ts'

const MAX_GROUPS = 1000
const NO_LABEL = '(none)'

/** How to split a file's records among results. Records of different loads are always kept apart. */
export interface GroupOptions extends AnalyzeOptions {
  /** One result for each combination of these labels' values. */
  groupBy?: readonly string[]
  /** One result for each span of this many seconds, by the records' `started_at`. From 1. */
  windowSeconds?: number
}

interface Group {
  labels: Record<string, string>
  load: string
  window: Result['window']
  analysis: Analysis
}

/** Splits records among analyses by their labels, their load and their time. */
export class Groups {
  private readonly settings: Settings
  private readonly keys: readonly string[]
  private readonly windowSeconds: number | undefined
  private readonly groups = new Map<string, Group>()
  private index = 0

  constructor({ groupBy = [], windowSeconds, ...options }: GroupOptions) {
    checkNumber('windowSeconds', windowSeconds, { min: 1, max: 1e9 })
    this.settings = resolveSettings(options)
    this.keys = groupBy
    this.windowSeconds = windowSeconds
  }

  add(record: TimingRecord): void {
    const values = this.keys.map((key) =>
      record.labels && Object.hasOwn(record.labels, key) ? record.labels[key] : NO_LABEL,
    )
    const [load, window] = [loadName(record.load), this.windowOf(record)]
    const id = JSON.stringify([values, load, window?.start])
    let group = this.groups.get(id)
    if (!group) {
      if (this.groups.size === MAX_GROUPS)
        throw new StreamfeelError('over_limit', `the records make over ${MAX_GROUPS} groups`)
      const labels = Object.fromEntries(this.keys.map((key, i) => [key, values[i]]))
      this.groups.set(id, (group = { labels, load, window, analysis: new Analysis(this.settings) }))
    }
    group.analysis.add(record, this.index++)
  }

  /** A group is named for what sets it apart, so that it pairs with the same group of another file. */
  results(fileName: string, notes: string[] = []): Result[] {
    const groups = [...this.groups.values()].toSorted(
      (a, b) => Date.parse(a.window?.start ?? '') - Date.parse(b.window?.start ?? '') || 0,
    )
    const absent = this.keys.find((key) => groups.every(({ labels }) => labels[key] === NO_LABEL))
    if (absent !== undefined)
      throw new StreamfeelError('bad_option', `no record has the label ${JSON.stringify(absent)}`)
    const hasSeveralLoads = groups.some(({ load }) => load !== groups[0].load)
    return groups.map(({ labels, load, window, analysis }) => {
      const parts = [
        ...Object.entries(labels).map((pair) => pair.join('=')),
        ...(hasSeveralLoads ? (load || 'load=unknown').split(',') : []),
        ...(window ? [window.start] : []),
      ]
      const name = [...new Set(parts)].join(',') || fileName
      return analysis.result({ name, notes, window, group: this.keys.length > 0 ? labels : undefined })
    })
  }

  private windowOf({ started_at }: TimingRecord): Result['window'] {
    const seconds = this.windowSeconds
    if (seconds === undefined) return undefined
    if (started_at === undefined) {
      throw new StreamfeelError('bad_record', `record ${this.index + 1} has no started_at, so it belongs to no window`)
    }
    const startMs = Math.floor(Date.parse(started_at) / 1000 / seconds) * seconds * 1000
    return { start: new Date(startMs).toISOString().replace('.000Z', 'Z'), seconds }
  }
}
