export const NS_PER_MS = 1e6
export const NS_PER_SECOND = 1e9

export function msToNs(ms: number): number {
  return Math.floor(ms * NS_PER_MS + 0.5)
}
