import { once } from 'node:events'
import { chromium } from 'playwright'
import { recordPage } from 'streamfeel/browser'
import { serve } from 'streamfeel/probe'
import { recording, test } from 'streamfeel/vitest'
import { expect } from 'vitest'
import { app } from './app.js'

test('chat page', async ({ stream, onTestFinished }) => {
  const model = await serve({ dialect: 'text', workload: 'markdown' })
  const server = app(model.url).listen(0, '127.0.0.1')
  await once(server, 'listening')
  // Run `npx playwright install chromium` once, or name your own in CHROMIUM.
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM })
  onTestFinished(() => browser.close())
  onTestFinished(() => (server.close(), model.close()))
  const page = await browser.newPage()
  await page.goto(`http://127.0.0.1:${server.address().port}`)

  const ask = async () => {
    await page.click('button')
    await page.waitForSelector('.reply:last-child[aria-busy=false]')
  }
  const records = []
  for (let i = 0; i < 12; i++) records.push(await recordPage(page, { selector: '.reply', startOn: 'submit' }, ask))
  expect(await stream('painted', recording(records))).toMatchBaseline()
})
