// Results that differ only in load, or in time. Both the static top of the page and its script use these.
import { plural } from '../format.ts'
import type { Entry } from './data.ts'
import type { Level } from './levels.ts'

export interface SweepPoint extends Level {
  entry: Entry
}

/** In rising order. */
export type Sweep = SweepPoint[]

export const AXIS_TITLES: Record<Level['axis'], string> = {
  concurrency: 'requests in flight',
  rate: 'requests a second',
  otherUsers: 'other users',
  time: 'time, UTC',
}

export function sweepsIn(entries: readonly Entry[]): Sweep[] {
  const points = entries.flatMap((entry) => entry.levels.map((level) => ({ ...level, entry })))
  return [...Map.groupBy(points, ({ axis, conditions }) => `${axis} ${conditions.key}`).values()]
    .filter((sweep) => sweep.some(({ value }) => value !== sweep[0].value))
    .map((sweep) => sweep.toSorted((a, b) => a.value - b.value))
}

/** Such as "16", or "2027-01-04 09:30". */
export function levelText({ axis, value }: Pick<Level, 'axis' | 'value'>): string {
  if (axis !== 'time') return String(value)
  const moment = new Date(value).toISOString().replace('T', ' ')
  return moment.replace(/(?::00)?\.\d+Z$/, '')
}

/** Such as "16 requests in flight". */
export function levelPhrase(level: Level): string {
  if (level.axis === 'time') return `${levelText(level)} UTC`
  if (level.axis === 'otherUsers') return plural(level.value, 'other user')
  return `${plural(level.value, 'request')} ${level.axis === 'rate' ? 'a second' : 'in flight'}`
}
