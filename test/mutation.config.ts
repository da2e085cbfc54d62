import { defineConfig } from 'vitest/config'

// The quick tests that start no process. A mutant that only a slower test would catch counts as alive.
export default defineConfig({
  root: `${import.meta.dirname}/..`,
  test: {
    include: [
      'test/gate/{rule,exact}.test.ts',
      'test/metrics/{statistics,definitions}.test.ts',
      'test/analyze/analysis.test.ts',
    ],
    testTimeout: 60_000,
    // Half of the mutants are in constants, and each of those loads all files anew.
    isolate: false,
  },
})
