import { chatPage, test } from 'streamfeel/vitest'
import { expect } from 'vitest'

const { PORT = '8280' } = process.env

// It needs Chrome or Chromium. The server is given the stand-in model's address.
test('chat page', async ({ stream }) => {
  const chat = chatPage({ start: `PORT=${PORT} node server.js`, url: `http://127.0.0.1:${PORT}` })
  expect(await stream('painted', chat)).toMatchBaseline()
})
