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

const MAX_TOP = 32
const top = new Float64Array(MAX_TOP + 1)

/**
 * The two sorted values that a high percentile lies between. The list keeps its order.
 * In a short list, keeping the few largest is several times quicker than selecting.
 */
export function highRanks(values: Float64Array, count: number, share: number): [number, number] {
  const low = Math.floor(share * (count - 1))
  const last = count - 1 - low
  if (last >= MAX_TOP) {
    const sorted = values.subarray(0, count).toSorted()
    return [sorted[low], sorted[low + 1]]
  }
  for (let i = 0; i <= last; i++) top[i] = -Infinity
  for (let i = 0, least = -Infinity; i < count; i++) {
    const value = values[i]
    if (value <= least) continue
    let at = last
    for (; at > 0 && top[at - 1] < value; at--) top[at] = top[at - 1]
    top[at] = value
    least = top[last]
  }
  return [top[last], top[Math.max(0, last - 1)]]
}
