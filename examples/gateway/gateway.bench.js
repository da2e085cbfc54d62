import { gateway, test } from 'streamfeel/vitest'
import { expect } from 'vitest'

const { PORT = '8180', MODEL_PORT = '8181' } = process.env

// The model is a stand-in, so CI needs no key, and only the gateway can change the result.
test('gateway', async ({ stream }) => {
  const chat = gateway({
    start: `PORT=${PORT} MODEL_URL=http://127.0.0.1:${MODEL_PORT} node gateway.js`,
    url: `http://127.0.0.1:${PORT}/v1/chat/completions`,
    dialect: 'openai-chat',
    upstreamPort: Number(MODEL_PORT),
  })
  expect(await stream('chat', chat)).toMatchBaseline()
})
