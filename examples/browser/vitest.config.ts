import { streamfeel } from 'streamfeel/vitest/plugin'
import { defineConfig } from 'vitest/config'

export default defineConfig({ plugins: [streamfeel()] })
