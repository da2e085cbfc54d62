import { chromium } from 'playwright'
import { expect, test } from 'vitest'
import { pageRegressions, PLAIN_PAGE, servePage } from '../../bench/trust/pages.ts'
import { chromiumOptions } from '../../scripts/chromium.ts'
import { gate } from '../../src/node.ts'
import { scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'

// `npm run bench:trust` runs every case under the defaults. Short, quick replies are enough here.
test.skipIf(!findProgram('chromium'))(
  'a page is compared with what the model really sent',
  async ({ onTestFinished }) => {
    const browser = await chromium.launch(chromiumOptions)
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    const baselineFile = scratch().path('baseline.json')
    const gated = async (render: string, more = {}) => {
      const { subject, close } = await servePage(page, render, { steps: [{ textTokens: 80 }], engine: 'fast', ...more })
      return gate('page', subject, { baselineFile, update: render === PLAIN_PAGE }).finally(close)
    }
    expect((await gated(PLAIN_PAGE)).result).toMatchObject({
      requests: 10,
      failed: 0,
      metrics: { reply_tokens: { mean: 80 } },
    })
    await expect(gated(pageRegressions[1].render)).rejects.toThrow(/request with request[^]*added_lag_ms.*WORSE/)
    await expect(gated("reply.textContent = text.replaceAll('\\n', ' ').slice(9)")).rejects.toThrow(
      /regressed[^]*reply_characters.*WORSE[^]*words_missing.*WORSE[^]*lines_shown.*WORSE/,
    )
    await expect(gated(`${PLAIN_PAGE};`, { requests: 2 })).rejects.toThrow(/not comparable[^]*requests changed/)
  },
)
