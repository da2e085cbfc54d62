import { createRequire } from 'node:module'
import { StreamfeelError } from '../common/error.ts'
import { isAtLeast } from '../common/version.ts'

export function isSupportedVitest(version: string): boolean {
  return isAtLeast(version, 5, 1)
}

/**
 * Under Vitest 4, `vitest bench` runs nothing from a version 5 file and exits 0: a green build that checked nothing.
 */
export function assertSupportedVitest(
  version: string = createRequire(import.meta.url)('vitest/package.json').version,
): void {
  if (isSupportedVitest(version)) return
  const cure = "Install vitest@^5.1, or call gate() from 'streamfeel/node' in an ordinary test."
  throw new StreamfeelError(
    'unsupported',
    `streamfeel needs Vitest 5.1 or later, but this is Vitest ${version}. ${cure}`,
  )
}
