import { streamfeel } from 'streamfeel/vitest/plugin'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [streamfeel()],
  test: {
    include: ['test/**/*.test.ts'],
    benchmark: { include: ['bench/**/*.bench.ts'] },
    // Many tests start real processes.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node runs the source itself: the module runner makes hot loops up to 45 times slower.
    server: { deps: { external: [/(?<!node_modules.*)\/src\/.*\.ts$/] } },
  },
})
