import { createRequire } from 'node:module'
import { StreamfeelError } from '../common/error.ts'
import { assertSupportedNode, isAtLeast } from '../common/version.ts'

/** Under Vitest 4, `vitest bench` runs nothing from a version 5 file and exits 0: a green build that checked nothing. */
export function assertSupportedVitest(
  version: string = createRequire(import.meta.url)('vitest/package.json').version,
): void {
  if (!isAtLeast(version, 5, 1)) {
    const hint = `Install vitest@^5.1, on Node 22.19 or later (this is Node ${process.versions.node}).`
    throw new StreamfeelError(
      'unsupported',
      `streamfeel needs Vitest 5.1 or later, but this is Vitest ${version}. ${hint}`,
    )
  }
  assertSupportedNode()
}
