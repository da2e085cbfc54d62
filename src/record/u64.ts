import type { U64 } from '../generated/timing-record.ts'

export const MAX_U64 = 2n ** 64n - 1n

/** A number where one is exact, else a bigint. */
export function narrowU64(value: bigint): U64 {
  return value <= Number.MAX_SAFE_INTEGER ? Number(value) : value
}

/** Exact over the whole u64 range. */
export function differenceNs(laterNs: U64, earlierNs: U64): U64 {
  if (typeof laterNs === 'number' && typeof earlierNs === 'number') return laterNs - earlierNs
  return narrowU64(BigInt(laterNs) - BigInt(earlierNs))
}

/** The exact value of a JSON number's source text, or NaN when it is not whole. */
export function integerFromSource(source: string): U64 {
  const [, sign, whole, fraction = '', exponent = '0'] = /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(source) ?? []
  const digits = whole + fraction
  const lastDigit = Array.from(digits).findLastIndex((digit) => digit !== '0')
  if (lastDigit < 0) return 0
  const zeros = whole.length + Number(exponent) - lastDigit - 1
  if (zeros < 0) return Number.NaN
  // Far out of range either way, so precision no longer matters.
  if (sign || Number(source) > 1e20) return Number(source)
  return narrowU64(BigInt(digits.slice(0, lastDigit + 1)) * 10n ** BigInt(zeros))
}
