import { chromium } from 'playwright'
import { chatPage, test } from 'streamfeel/vitest'
import { expect } from 'vitest'

const { PORT = '8280', MODEL_PORT = '8281' } = process.env

test('chat page', async ({ stream, onTestFinished }) => {
  // Run `npx playwright install chromium` once, or name your own in CHROMIUM.
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM })
  onTestFinished(() => browser.close())
  const chat = chatPage({
    start: `PORT=${PORT} MODEL_URL=http://127.0.0.1:${MODEL_PORT} node server.js`,
    url: `http://127.0.0.1:${PORT}`,
    upstreamPort: Number(MODEL_PORT),
    page: await browser.newPage(),
    selector: '.assistant',
    send: (page) => page.click('button'),
  })
  expect(await stream('painted', chat)).toMatchBaseline()
})
