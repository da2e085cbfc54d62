import { once } from 'node:events'
import { serve } from 'streamfeel/probe'
import { endpoint, test } from 'streamfeel/vitest'
import { expect } from 'vitest'
import { gateway } from './gateway.js'

test('gateway', async ({ stream, onTestFinished }) => {
  // The model is a replay, so CI needs no key, and only the gateway can change the result.
  const model = await serve()
  const server = gateway(model.url).listen(0, '127.0.0.1')
  onTestFinished(() => (server.close(), model.close()))
  await once(server, 'listening')

  const url = `http://127.0.0.1:${server.address().port}/v1/chat/completions`
  const chat = endpoint({ url, dialect: 'openai-chat', model: 'replay', prompt: 'Hello', maxTokens: 64 })
  expect(await stream('chat', chat, { concurrency: 6, warmup: 2 })).toMatchBaseline()
})
