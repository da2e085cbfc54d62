import { pathToFileURL } from 'node:url'
import { AxeBuilder } from '@axe-core/playwright'
import { type Browser, type BrowserContextOptions, chromium } from 'playwright'
import { afterAll, describe, expect, test } from 'vitest'
import { chromiumOptions } from '../../scripts/chromium.ts'
import { readEvents } from '../../src/metrics/stored-timeline.ts'
import { scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { jsonLines, recordOf, steadyMs } from '../support/records.ts'
import { type ReportInput, reports, timer } from '../support/reports.ts'

const PHONE = { viewport: { width: 390, height: 800 }, colorScheme: 'dark' } as const

describe.skipIf(!findProgram('chromium'))('in Chromium', () => {
  let browser: Browser | undefined
  afterAll(() => browser?.close())

  async function open({ files, flags = [] }: ReportInput, options?: BrowserContextOptions) {
    const folder = scratch(files)
    expect(await folder.cli(['report', 'new', '--html', 'r.html', ...flags])).toMatchObject({ status: 0 })
    browser ??= await chromium.launch(chromiumOptions)
    const page = await (await browser.newContext({ offline: true, reducedMotion: 'reduce', ...options })).newPage()
    const problems: unknown[] = []
    page
      .on('pageerror', (error) => problems.push(error))
      .on('request', (request) => request.url().startsWith('http') && problems.push(request.url()))
    await page.goto(pathToFileURL(folder.path('r.html')).href)
    await page.waitForSelector('.results')
    const all = (selector: string) => page.locator(selector).allTextContents()
    return { page, problems, all, html: folder.read('r.html'), header: async () => (await all('header')).join('') }
  }

  test.for(Object.entries(reports))(
    '%s is accessible and fits, on a dark phone and a light desktop',
    async ([name, make]) => {
      const { page, problems, html } = await open(await make(), PHONE)
      expect(Buffer.byteLength(html)).toBeLessThan(1e6)
      for (const [width, colorScheme] of [
        [390, 'dark'],
        [1200, 'light'],
      ] as const) {
        await page.setViewportSize({ width, height: 800 })
        await page.emulateMedia({ colorScheme })
        const overflowing = () =>
          page.evaluate(() =>
            [document.documentElement, ...document.querySelectorAll('header, .scroll:not(:has(.results))')]
              .filter((box) => box.scrollWidth > box.clientWidth)
              .map((box) => box.ariaLabel ?? box.tagName),
          )
        await expect.poll(overflowing).toEqual([])
        const { violations } = await new AxeBuilder({ page }).analyze()
        // To look at them: STREAMFEEL_SCREENSHOTS=some/folder npm test -- report/page
        const folder = process.env.STREAMFEEL_SCREENSHOTS
        if (folder) await page.screenshot({ path: `${folder}/${name}-${width}.png`, fullPage: true })
        expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
      }
      expect(problems).toEqual([])
    },
  )

  test('a verdict explains its terms, and both sides replay at their paint times, by keyboard', async () => {
    const { page, all, header } = await open(reports.regression())
    expect(await header()).toMatch(/Streaming got worse[^]*higher is better[^]*It may get worse by 1%/)
    const timelines = [timer(50), timer(200)].map((result) => result.timelines!.typical!)
    const shownAt = (ms: number) =>
      timelines.map(({ text, painted }) =>
        text.slice(0, readEvents(painted).findLast(({ atMs }) => atMs <= ms)?.end ?? 0),
      )
    expect(new Set(await all('.screen')).size).toBe(2)
    const slider = page.getByRole('slider')
    await slider.fill('1000')
    expect(await all('.screen')).toEqual(shownAt(1000))
    await slider.press('ArrowLeft')
    expect(await all('.screen')).toEqual(shownAt(900))

    await page.getByLabel('Speed').selectOption('2×')
    await page.getByRole('button', { name: 'Play' }).press('Enter')
    await page.getByRole('button', { name: 'Pause', exact: true }).press('Enter')
    expect(Number(await slider.inputValue())).toBeGreaterThanOrEqual(900)
    await page.getByRole('button', { name: 'Play' }).press('Enter')
    await expect.poll(() => all('.screen'), { timeout: 30_000 }).toEqual(shownAt(Infinity))
  })

  test('each side is labelled with its own policy, and an allowance is spelled out', async () => {
    const { all } = await open(reports.clientPolicy())
    expect(await all('.chooser b')).toEqual(['baseline · token_1', 'current · token_1 then paced:maxWaitMs=500'])
    expect(await (await open(reports.measured())).header()).toContain('by 10% or by 50 ms, whichever is more')
  })

  test('the worst request has its id and its own score', async () => {
    const { page, all } = await open(reports.stalls())
    await page.getByRole('button', { name: /^req-\d*4$/ }).click()
    const [worst, typical] = (await all('.score b')).map(Number)
    expect(worst).toBeLessThan(typical / 3)
    expect((await all('.pane'))[0]).toMatch(/worst of[^]*Stand-in text[^]*req-\d*4/)
  })

  test('a sweep says where it breaks, keeps a level where all fail, and ranks nothing', async () => {
    const { all, header } = await open(reports.sweep())
    expect(await header()).toMatch(/Requests start to fail at 16 requests in flight\s*There, 10 of 16 failed/)
    expect((await all('h2'))[0]).toBe('Under load')
    expect(await all('h2')).not.toContain('The trade-off')
    expect(await all('section:first-of-type tbody td:nth-child(-n+2)')).toEqual([
      '2',
      '0 of 16',
      '4',
      '0 of 16',
      '16',
      '10 of 16',
      '32',
      '16 of 16',
    ])
    await expect.poll(async () => (await all('section:first-of-type svg')).join('')).toContain('16 of 16')
  })

  test('a simulated load keeps the level with no other users, and each network apart', async () => {
    const { page, all } = await open(reports.otherUsers())
    expect(await all('section:first-of-type tbody td:first-child')).toEqual(['0', '0', '4', '4', '16', '16'])
    expect(await page.getByLabel('Conditions').locator('option').count()).toBe(3)
  })

  test('failures, missing text, time and model calls are called what they are', async () => {
    expect(await (await open(reports.allFailed())).header()).toMatch(/Every request failed[^]*HTTP 500/)
    expect((await (await open(reports.noText())).all('.key')).join('')).not.toContain('word')
    expect(await (await open(reports.overTime())).header()).toMatch(/over time[^]*at 2027-01-04 02:00 UTC/)
    const { all, header } = await open(await reports.route())
    expect(await header()).toMatch(/Where the time goes[^]*Time between model calls/)
    expect((await all('.calls li')).join()).toMatch(/side call.*tool search.*text/)
  })

  test('a matrix opens on the winner and the runner-up, keeps its place, and has one filter', async () => {
    const { page, all, header } = await open(reports.matrix(), PHONE)
    expect(await all('.chooser b')).toEqual((await all('.beside li b')).slice(0, 2))
    expect(await page.locator('.heat .best').count()).toBeGreaterThanOrEqual(27)

    await page.getByRole('slider').fill('700')
    await page.getByLabel('Streams').selectOption('4')
    await page.getByLabel('Stream 2').selectOption('token_8')
    const labels = await all('.chooser b')
    await page.getByRole('combobox', { name: /^Scenario/ }).selectOption('code_heavy · batch_8 · mobile')
    expect([await all('.chooser b'), await page.getByRole('slider').inputValue()]).toEqual([labels, '700'])
    await page.locator('.pane').last().scrollIntoViewIfNeeded()
    expect((await page.getByRole('button', { name: 'Play' }).boundingBox())!.y).toBeGreaterThanOrEqual(0)

    await page.getByLabel('Filter').fill('code_heavy · batch_1 · lan')
    expect([(await all('.heat tbody tr')).length, (await all('.results tbody tr')).length]).toEqual([1, 10])
    expect(await header()).toContain('10 of 270 results match')
    await page.getByRole('button', { name: /^Delay|^Lag/ }).click()
    const lags = (await all('.results td:nth-child(7)')).map(Number)
    expect(lags).toEqual(lags.toSorted((a, b) => a - b))
    await page.locator('.heat button').last().press('Enter')
    expect((await all('.chooser b'))[0]).toBe('render_frame_aware')
    await page.getByLabel('Filter').fill('nonesuch')
    expect(await page.getByRole('status').textContent()).toContain('Nothing matches')
  })

  test('names and text stay text', async () => {
    const hostile = '</script><img src=x onerror="document.title=1">'
    const records = ['1', '4'].map((concurrency) =>
      recordOf(steadyMs(2, 100, 50), [hostile, ' PRIVATE'], { labels: { concurrency, model: hostile }, id: hostile }),
    )
    for (const more of [[], ['--include-text']]) {
      const { page, problems, all, header } = await open({
        files: { new: jsonLines(records) },
        flags: ['--group-by', 'concurrency', 'model', ...more],
      })
      await page.getByRole('slider').press('End')
      expect((await all('.screen'))[0] === `${hostile} PRIVATE`).toBe(more.length > 0)
      expect(await header()).toContain(hostile)
      expect([await page.locator('img').count(), await page.title(), problems]).toEqual([0, 'streamfeel report', []])
    }
  })
})
