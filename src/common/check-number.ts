import { badOption } from './error.ts'

interface Range {
  min: number
  max: number
  isWhole?: boolean
}

/** For options that no schema covers. An absent one passes. */
export function checkNumber(name: string, value: unknown, { min, max, isWhole }: Range): void {
  if (value === undefined) return
  if (typeof value === 'number' && value >= min && value <= max && (!isWhole || Number.isInteger(value))) return
  const found = typeof value === 'number' ? value : `the ${Array.isArray(value) ? 'list' : typeof value} that was given`
  throw badOption(`${name} must be a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}, not ${found}`)
}
