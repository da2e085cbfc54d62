import quickselect from 'quickselect'

/** Percentiles of `values[0..count)`, interpolated linearly as NumPy's are. `shares` must rise. Reorders the values. */
export function percentiles(values: Float64Array, count: number, shares: readonly number[]): number[] {
  let from = 0
  return shares.map((share) => {
    const rank = share * (count - 1)
    const low = Math.floor(rank)
    // oxlint-disable-next-line no-unsafe-type-assertion -- it only indexes, so a typed array serves
    quickselect(values as unknown as number[], low, from, count - 1)
    from = low
    let next = values[Math.min(low + 1, count - 1)]
    for (let i = low + 2; i < count; i++) if (values[i] < next) next = values[i]
    return values[low] + (rank - low) * (next - values[low])
  })
}
