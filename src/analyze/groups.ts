import { checkNumber } from '../common/check-number.ts'
import { badOption, StreamfeelError } from '../common/error.ts'
import type { Result } from '../generated/results.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import { Analysis } from './analysis.ts'
import { type AnalyzeOptions, resolveSettings, type Settings } from './options.ts'
import { loadSettings } from './run-facts.ts'

const MAX_GROUPS = 1000
/** Two years of hours. */
const MAX_WINDOWS = 20_000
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
  load: string[]
  window: Result['window']
  analysis: Analysis
}

/** Splits records among analyses by their labels, their load and their time. */
export class Groups {
  private readonly settings: Settings
  private readonly keys: readonly string[]
  private readonly windowSeconds: number | undefined
  private readonly groups = new Map<string, Group>()
  private readonly foundKeys = new Set<string>()
  private readonly loads = new Set<string>()
  /** The groups, whatever their windows. */
  private readonly seriesKeys = new Set<string>()
  private index = 0

  constructor({ groupBy = [], windowSeconds, ...options }: GroupOptions) {
    checkNumber('windowSeconds', windowSeconds, { min: 1, max: 1e9 })
    this.settings = resolveSettings(options)
    this.keys = groupBy
    this.windowSeconds = windowSeconds
  }

  add(record: TimingRecord): void {
    const labels = Object.fromEntries(this.keys.map((key) => [key, this.labelOf(record, key)]))
    const load = loadSettings(record.load)
    const window = this.windowOf(record)
    const { analysis } = this.groups.getOrInsertComputed(JSON.stringify([labels, load, window?.start]), () => {
      if (this.seriesKeys.add(JSON.stringify([labels, load])).size > MAX_GROUPS) {
        throw new StreamfeelError('over_limit', `the records make over ${MAX_GROUPS} groups`)
      }
      if (this.groups.size === MAX_WINDOWS) {
        throw new StreamfeelError('over_limit', `the records make over ${MAX_WINDOWS} windows. Choose longer ones`)
      }
      this.loads.add(JSON.stringify(load))
      return { labels, load, window, analysis: new Analysis(this.settings) }
    })
    analysis.add(record, this.index++)
  }

  /** A group is named for what sets it apart, so that it pairs with the same group of another file. */
  results(fileName: string, notes: string[] = []): Result[] {
    const absent = this.keys.find((key) => !this.foundKeys.has(key))
    if (absent !== undefined) throw badOption(`no record has the label ${JSON.stringify(absent)}`)
    const startMsOf = ({ window }: Group): number => (window ? Date.parse(window.start) : 0)
    const groups = [...this.groups.values()].toSorted((a, b) => startMsOf(a) - startMsOf(b))
    return groups.map((group) => {
      const { labels, window, analysis } = group
      const name = this.nameOf(group) ?? fileName
      return analysis.result({ name, notes, window, group: this.keys.length > 0 ? labels : undefined })
    })
  }

  /** Undefined where all the records are one group. */
  private nameOf({ labels, load, window }: Group): string | undefined {
    const parts = Object.entries(labels).map((pair) => pair.join('='))
    if (this.loads.size > 1) parts.push(...(load.length > 0 ? load : ['load=unknown']))
    if (window) parts.push(window.start)
    return parts.length > 0 ? [...new Set(parts)].join(',') : undefined
  }

  private labelOf({ labels = {} }: TimingRecord, key: string): string {
    if (!Object.hasOwn(labels, key)) return NO_LABEL
    this.foundKeys.add(key)
    return labels[key]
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
