import { defineConfig } from 'vitest/config'

// The quick tests that start no process. A mutant that only a slower test would catch counts as alive.
export default defineConfig({
  root: `${import.meta.dirname}/..`,
  test: {
    include: ['test/{gate,metrics}/*.test.ts', 'test/analyze/analysis.test.ts'],
    exclude: ['test/gate/{cases,error-rates}.test.ts', 'test/metrics/score.test.ts'],
    testTimeout: 60_000,
    // A mutant in a constant loads all files anew.
    isolate: false,
  },
})
