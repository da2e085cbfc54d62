import { delay, route, test } from 'streamfeel/vitest'
import { expect, vi } from 'vitest'
import { POST } from './route.ts'

vi.stubEnv('OPENAI_API_KEY', 'unused')
vi.mock('./services.ts', () => ({
  findPassages: () => delay('search', { minMs: 80, maxMs: 200 }, ['Tides turn twice a day.']),
  getForecast: () => delay('forecast', { minMs: 300, maxMs: 600 }, 'Calm'),
  saveChat: () => delay('database', 30),
}))

test('chat', async ({ stream }) => {
  const steps = [{ reasoningTokens: 40, tool: { name: 'forecast', input: { place: 'Brest' } } }, { textTokens: 100 }]
  expect(await stream('agent', route(POST, { steps }))).toMatchBaseline()
})
