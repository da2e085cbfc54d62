import { chromium } from 'playwright'
import { expect, test } from 'vitest'
import { servePage, SOUND_PAGE } from '../../bench/trust/chat-app.ts'
import { pageRegressions } from '../../bench/trust/pages.ts'
import { chromiumOptions } from '../../scripts/chromium.ts'
import { chatPage, gate } from '../../src/node.ts'
import { scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { freePort } from '../support/servers.ts'
import { measure } from '../support/subjects.ts'

// `npm run bench:trust` runs every case under the defaults. Short, quick replies are enough here.
test.skipIf(!findProgram('chromium'))(
  'a page is compared with what the model really sent',
  async ({ onTestFinished }) => {
    const browser = await chromium.launch(chromiumOptions)
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    const baselineFile = scratch().path('baseline.json')
    const gated = async (render: string, more = {}) => {
      const { subject, close } = await servePage(
        page,
        { render },
        { situations: [], steps: [{ textTokens: 80 }], engine: 'fast', ...more },
      )
      return gate('page', subject, { baselineFile, update: render === SOUND_PAGE.render }).finally(close)
    }
    expect((await gated(SOUND_PAGE.render)).result).toMatchObject({
      requests: 10,
      failed: 0,
      metrics: { reply_tokens: { mean: 80 } },
    })
    await expect(gated(pageRegressions[1].render)).rejects.toThrow(/request with request[^]*median_lag_ms.*WORSE/)
    await expect(gated("reply.textContent = text.replaceAll('\\n', ' ').slice(9)")).rejects.toThrow(
      /regressed[^]*reply_characters.*WORSE[^]*words_missing.*WORSE[^]*lines_shown.*WORSE/,
    )
    await expect(gated(`${SOUND_PAGE.render};`, { requests: 2 })).rejects.toThrow(/not comparable[^]*requests changed/)
  },
)

test.skipIf(!findProgram('chromium'))(
  'a page whose server starts late, first says 404, and then works for 6 s before it calls the model',
  async ({ onTestFinished }) => {
    const browser = await chromium.launch(chromiumOptions)
    onTestFinished(() => browser.close())
    const [port, upstreamPort] = [await freePort(), await freePort()]
    const server = scratch({
      'server.mjs': `import { createServer } from 'node:http'
      import { setTimeout as sleep } from 'node:timers/promises'
      const page = '<button onclick="fetch(location, { method: \\'POST\\' }).then((r) => r.text()).then((t) => (reply.textContent = t))">Ask</button><p id="reply">'
      let [loads, messages] = [0, 0]
      await sleep(1000)
      createServer(async ({ method }, response) => {
        if (method === 'GET') return response.writeHead(++loads < 3 ? 404 : 200, { 'content-type': 'text/html' }).end(loads < 3 ? 'No route' : page)
        if (++messages === 1) await sleep(6000)
        response.end(await (await fetch(process.env.STREAMFEEL_UPSTREAM_URL + '/text', { method: 'POST' })).text())
      }).listen(${port}, '127.0.0.1')`,
    })
    const subject = chatPage({
      page: await browser.newPage(),
      url: `http://127.0.0.1:${port}`,
      start: `"${process.execPath}" ${server.path('server.mjs')}`,
      selector: 'p',
      send: (page) => page.click('button'),
      upstreamPort,
      steps: [{ textTokens: 10 }],
      requests: 1,
      situations: [],
    })
    expect(await measure(subject)).toMatchObject({ requests: 1, failed: 0 })
  },
)
