export const NS_PER_MS = 1e6
export const NS_PER_SECOND = 1e9

export function msToNs(ms: number): number {
  return Math.round(ms * NS_PER_MS)
}
