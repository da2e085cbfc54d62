import { StreamfeelError } from '../common/error.ts'
import type { TimingRecord } from '../generated/timing-record.ts'
import type { Result } from '../metrics/tally.ts'
import { Analysis } from './analysis.ts'
import { type AnalyzeOptions, resolveSettings, type Settings } from './options.ts'

const MAX_GROUPS = 1000
const NO_LABEL = '(none)'

export interface GroupOptions extends AnalyzeOptions {
  /** One result for each combination of these labels' values. */
  groupBy?: readonly string[]
}

/** Splits records among analyses by their labels. */
export class Groups {
  private readonly settings: Settings
  private readonly keys: readonly string[]
  private readonly groups = new Map<string, { labels: Record<string, string>; analysis: Analysis }>()
  private index = 0

  constructor({ groupBy = [], ...options }: GroupOptions) {
    this.settings = resolveSettings(options)
    this.keys = groupBy
  }

  add(record: TimingRecord): void {
    const values = this.keys.map((key) =>
      record.labels && Object.hasOwn(record.labels, key) ? record.labels[key] : NO_LABEL,
    )
    const id = JSON.stringify(values)
    let group = this.groups.get(id)
    if (!group) {
      if (this.groups.size === MAX_GROUPS)
        throw new StreamfeelError('over_limit', `the labels make over ${MAX_GROUPS} groups`)
      group = {
        labels: Object.fromEntries(this.keys.map((key, i) => [key, values[i]])),
        analysis: new Analysis(this.settings),
      }
      this.groups.set(id, group)
    }
    group.analysis.add(record, this.index++)
  }

  /** A group is named for its labels alone, so that it pairs with the same group of another file. */
  results(name: string): Result[] {
    const groups = [...this.groups.values()]
    const absent = this.keys.find((key) => groups.every(({ labels }) => labels[key] === NO_LABEL))
    if (absent !== undefined)
      throw new StreamfeelError('bad_option', `no record has the label ${JSON.stringify(absent)}`)
    return groups.map(({ labels, analysis }) =>
      analysis.result(
        Object.entries(labels)
          .map((pair) => pair.join('='))
          .join(',') || name,
        labels,
      ),
    )
  }
}
