import { expect } from 'vitest'

/** Makes a matcher for numbers that agree to so many decimals. */
export const nearTo =
  (digits: number) =>
  (value: number, own = digits) =>
    expect.closeTo(value, own)
