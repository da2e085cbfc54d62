import { StreamfeelError } from './error.ts'

export function isAtLeast(version: string, major: number, minor: number): boolean {
  const [foundMajor, foundMinor] = version.split('.').map(Number)
  return foundMajor > major || (foundMajor === major && foundMinor >= minor)
}

/** Older versions lack exact JSON numbers, and their word segmenter is quadratic. */
export function assertSupportedNode(): void {
  if (isAtLeast(process.versions.node, 22, 19)) return
  throw new StreamfeelError(
    'unsupported',
    `streamfeel needs Node 22.19 or later, but this is Node ${process.versions.node}.`,
  )
}
