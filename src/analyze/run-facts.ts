import { withoutUndefined } from '../common/objects.ts'
import { sumOf } from '../common/averages.ts'
import { NS_PER_MS } from '../common/units.ts'
import type { Result } from '../generated/results.ts'
import type { Load, TimingRecord } from '../generated/timing-record.ts'
import type { Tally } from '../metrics/tally.ts'

/** A load's settings as `name=value`. The protocol is left out, because a failed request has none. */
export function loadSettings({ rate, arrivals, concurrency }: Load = {}): string[] {
  return Object.entries(withoutUndefined({ rate, arrivals, concurrency })).map((pair) => pair.join('='))
}

/** Such as `rate=2,concurrency=8`. */
export function loadName(load: Load): string {
  return loadSettings(load).join(',')
}

/** What a run's records say about the run as a whole: its load, and how long it took. */
export class RunFacts {
  private readonly loads = new Map<string, Load>()
  private readonly protocols = new Set<string>()
  private readonly runs = new Set<string | undefined>()
  private firstMs = Infinity
  private lastMs = -Infinity

  add({ load, labels, started_at, total_ns, tokens }: TimingRecord): void {
    if (this.runs.size < 2) this.runs.add(labels?.run)
    if (!load) return
    if (this.loads.size < 2) this.loads.set(loadName(load), load)
    if (load.protocol !== undefined && this.protocols.size < 2) this.protocols.add(load.protocol)
    const startMs = Date.parse(started_at ?? '')
    this.firstMs = Math.min(this.firstMs, startMs)
    this.lastMs = Math.max(this.lastMs, startMs + Number(total_ns ?? tokens.at(-1)?.elapsed_ns ?? 0) / NS_PER_MS)
  }

  get load(): Load | undefined {
    const [first] = this.loads.values()
    if (!first) return undefined
    const { protocol: _, ...load } = first
    return { ...load, ...(this.protocols.size > 0 && { protocol: [...this.protocols].toSorted().join(' and ') }) }
  }

  /** Only a load test knows that its records are all the requests there were. */
  throughputOf(tally: Tally): Result['throughput'] {
    const seconds = (this.lastMs - this.firstMs) / 1000
    if (!(seconds > 0)) return undefined
    const perSecond = (values: Float64Array): number => sumOf(values) / seconds
    const attainment = tally.series('slo_attainment')
    return {
      requests_per_second: (tally.requests - tally.failed) / seconds,
      output_tokens_per_second: perSecond(tally.series('reply_tokens')),
      ...(attainment.length > 0 && { goodput_per_second: perSecond(attainment) }),
    }
  }

  notes(): string[] {
    if (this.loads.size > 1) {
      return [`Different loads are pooled here, such as ${[...this.loads.keys()].join(' and ')}. Analyze each apart.`]
    }
    return this.runs.size > 1 ? ['Several runs are pooled here. Group by the label "run" to see each.'] : []
  }
}
