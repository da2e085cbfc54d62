// Draws the README's picture: the report of a timer that went from 50 to 200 ms.
import { chromium } from 'playwright'
import { compare, resultsDocument, simulate } from '../src/index.ts'
import { htmlReport } from '../src/node.ts'
import { chromiumOptions } from './chromium.ts'

const [before, after] = [50, 200].map((ms) =>
  resultsDocument([
    {
      ...simulate(`timer:intervalMs=${ms}`, { workload: 'english' }),
      name: 'chat',
    },
  ]),
)
const browser = await chromium.launch(chromiumOptions)
const page = await browser.newPage({ viewport: { width: 1160, height: 1060 } })
await page.setContent(htmlReport(compare(before, after).pairs))
await page.waitForSelector('.strip svg')
const { y = 0, height = 0 } = (await page.locator('section').first().boundingBox()) ?? {}
await page.screenshot({
  path: 'docs/report.png',
  fullPage: true,
  clip: { x: 0, y: 0, width: 1160, height: y + height + 12 },
})
await browser.close()
