import { isObject } from '../../common/objects.ts'
import type { Result } from '../../generated/results.ts'
import { engines } from '../../pipeline/engine.ts'

/** A result's place on an axis of load or of time. */
export interface Level {
  axis: 'concurrency' | 'rate' | 'otherUsers' | 'time'
  /** For time, milliseconds since 1970. */
  value: number
  /** The line that it is on. */
  series: string
  /** What else it ran under. Results form a sweep only where this is equal, so none is ever averaged with another. */
  conditions: { key: string; title: string }
}

export function levelsOf(result: Result, subject: string): Level[] {
  return result.kind === 'measured' ? measuredLevels(result) : simulatedLevels(result, subject)
}

function measuredLevels({ load, group = {}, window, subject, origin }: Result): Level[] {
  const { concurrency: groupedConcurrency, rate: groupedRate, ...others } = group
  const concurrency = load?.concurrency ?? Number(groupedConcurrency)
  const rate = load?.rate ?? Number(groupedRate)
  const series = [...new Set([subject.model, ...Object.values(others)])].filter(Boolean).join(' · ')
  const under = (...parts: (string | false | undefined)[]): Level['conditions'] => {
    const title = [origin?.file, origin?.test, ...parts].filter(Boolean).join(' · ')
    return { key: title, title }
  }
  const inFlight = concurrency > 0 && `${concurrency} in flight`
  if (window) {
    return [
      {
        axis: 'time',
        value: Date.parse(window.start),
        series,
        conditions: under(rate > 0 && `${rate} a second`, inFlight),
      },
    ]
  }
  if (rate > 0) return [{ axis: 'rate', value: rate, series, conditions: under(inFlight && `at most ${inFlight}`) }]
  return concurrency > 0 ? [{ axis: 'concurrency', value: concurrency, series, conditions: under() }] : []
}

function simulatedLevels({ scenario = {}, conditions = {} }: Result, series: string): Level[] {
  const { engine: given, ...rest } = scenario
  const { preset = 'batch_1', ...own } = isObject(given) ? given : { preset: given }
  const engine = { ...engines.batch_1, ...Object.entries(engines).find(([name]) => name === preset)?.[1], ...own }
  const title = [conditions.workload, conditions.network, conditions.screen].filter(Boolean).join(' · ')
  const along = (axis: Level['axis'], key: 'otherUsers' | 'arrivalsPerSecond'): Level => ({
    axis,
    value: engine[key],
    series,
    conditions: { key: JSON.stringify([{ ...engine, [key]: 0 }, rest]), title },
  })
  return [along('otherUsers', 'otherUsers'), along('rate', 'arrivalsPerSecond')]
}
