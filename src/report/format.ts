import { catalogue, type MetricId } from '../metrics/catalogue.ts'

export const NO_VALUE = '-'

export function formatValue(id: MetricId, value: number | undefined): string {
  if (value === undefined || Number.isNaN(value)) return NO_VALUE
  const { unit } = catalogue[id]
  if (unit === 'ratio' || unit === 'tokens') return value.toFixed(2)
  const showsTenths = unit === 'points' || (unit !== 'bytes' && Math.abs(value) < 100)
  return value.toFixed(showsTenths ? 1 : 0)
}

export function signed(value: number, digits = 1): string {
  const text = Math.abs(value).toFixed(digits)
  return Number(text) === 0 ? text : `${value < 0 ? '-' : '+'}${text}`
}

export function formatChange(before: number, after: number): string {
  if (before === after) return '0.0%'
  if (before === 0) return 'from 0'
  const percent = (100 * (after - before)) / Math.abs(before)
  // Past this, the figure only says that the old value was next to nothing.
  return percent > 9999 ? 'over 100×' : `${signed(percent)}%`
}

/** Loading a locale for the commas would take 13 ms. */
export function plural(count: number, noun: string): string {
  return `${String(count).replaceAll(/\B(?=(?:\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`
}

/** A value with its unit, for a sentence. */
export function formatAmount(id: MetricId, value: number | undefined): string {
  const { unit } = catalogue[id]
  return `${formatValue(id, value)}${unit === 'ms' || unit === 'tokens' ? ` ${unit}` : ''}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

export function metricMeaning(id: MetricId): string {
  return `${catalogue[id].meaning} ${catalogue[id].better === 'higher' ? 'Higher' : 'Lower'} is better.`
}

/** A remark's text, and the name of the result that it is about. */
export interface Remark {
  text: string
  name: string
}

/** Each text once, after the name of its first result. One that is about all `resultCount` results needs no name. */
export function mergeRemarks(remarks: readonly Remark[], resultCount?: number): string[] {
  return Array.from(
    Map.groupBy(remarks, ({ text }) => text),
    ([text, [{ name }, ...others]]) => {
      if (others.length + 1 === resultCount) return text
      return others.length > 0 ? `${name} and ${others.length} more: ${text}` : `${name}: ${text}`
    },
  )
}
