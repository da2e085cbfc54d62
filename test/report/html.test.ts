import { pathToFileURL } from 'node:url'
import { type Browser, type BrowserContextOptions, chromium } from 'playwright'
import { afterAll, describe, expect, test } from 'vitest'
import { chromiumOptions } from '../../scripts/chromium.ts'
import { analyze, type Result, resultsDocument, simulate, simulateMatrix } from '../../src/index.ts'
import { readEvents } from '../../src/metrics/stored-timeline.ts'
import { benchFile, config, project, scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { jsonLines, recordOf, steadyMs } from '../support/records.ts'

const json = (results: Result[]) => JSON.stringify(resultsDocument(results))
const timer = (ms: number) => simulate(`timer:intervalMs=${ms}`, { workload: 'english', requests: 9 })

test('bad input leaves an existing report as it was', async () => {
  const folder = scratch({
    'r.html': 'old',
    'bad.json': '{"version":1,"score_profile":"v1","results":[{}]}',
    'good.json': json([timer(50)]),
  })
  for (const args of [['bad.json'], ['good.json', '--baseline', 'bad.json']]) {
    expect(await folder.cli(['report', ...args, '--html', 'r.html'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/bad\.json: document\.results\[0\]/),
    })
  }
  expect(folder.read('r.html')).toBe('old')
  expect(await folder.cli(['report', 'good.json', '--html', './good.json'])).toMatchObject({ status: 2 })
})

test('the plugin writes the page, and a test that broke is red there too', async () => {
  const bench = (ms: number, more = '') =>
    benchFile(
      `test('chat', async ({ stream }) => expect(await stream('x', policies.timer({ intervalMs: ${ms} }))).toMatchBaseline())\n${more}`,
    )
  const app = project({ 'vitest.config.ts': config('{}', "{ html: 'r.html' }"), 'a.bench.ts': bench(50) })
  await app.bench()
  app.write('a.bench.ts', bench(50, "test('broken', () => { throw new Error('oops') })"))
  await app.bench()
  expect(app.read('r.html')).toMatch(/<h1>The gate failed[^]*broken failed: oops/)
  app.write('a.bench.ts', bench(200))
  await app.bench()
  await app.cli([
    'report',
    '.vitest/streamfeel/results.json',
    '--baseline',
    '__baselines__/a.bench.ts.json',
    '--html',
    'cli.html',
  ])
  for (const page of ['r.html', 'cli.html'])
    expect(app.read(page)).toMatch(/<h1>Streaming regressed[^]*pauses between paints/)
})

describe.skipIf(!findProgram('chromium'))('in Chromium', () => {
  let browser: Browser | undefined
  afterAll(() => browser?.close())

  async function open(files: Record<string, string>, flags: string[] = [], options?: BrowserContextOptions) {
    const folder = scratch(files)
    expect(await folder.cli(['report', 'new', '--html', 'r.html', ...flags])).toMatchObject({ status: 0 })
    const page = await (browser ??= await chromium.launch(chromiumOptions)).newPage({ offline: true, ...options })
    const problems: unknown[] = []
    page
      .on('pageerror', (error) => problems.push(error))
      .on('request', (request) => request.url().startsWith('http') && problems.push(request.url()))
    await page.goto(pathToFileURL(folder.path('r.html')).href)
    await page.waitForSelector('.results')
    return {
      page,
      problems,
      bytes: Buffer.byteLength(folder.read('r.html')),
      texts: () => page.locator('.screen').allTextContents(),
    }
  }

  test('baseline and current replay at their paint times, by keyboard', async () => {
    const results = [timer(50), timer(200)]
    const { page, problems, texts } = await open(
      { old: json([results[0]]), new: json([results[1]]) },
      ['--baseline', 'old'],
      { reducedMotion: 'reduce' },
    )
    expect(await page.locator('h1').textContent()).toBe('Streaming regressed')
    const { atMs } = readEvents(results[1].timelines!.typical!.painted)[3]
    const shownAt = (ms: number) =>
      results.map(({ timelines }) =>
        timelines!.typical!.text.slice(
          0,
          readEvents(timelines!.typical!.painted).findLast((paint) => paint.atMs <= ms)?.end,
        ),
      )
    await page.getByRole('slider').fill(String(atMs))
    expect(await texts()).toEqual(shownAt(atMs))
    await page.getByRole('slider').press('ArrowLeft')
    expect(await texts()).toEqual(shownAt(atMs - 1))

    await page.getByLabel('Speed').selectOption('2×')
    await page.getByRole('button', { name: 'Play' }).press('Enter')
    await page.getByRole('button', { name: 'Pause' }).press('Enter')
    const paused = await page.getByRole('slider').inputValue()
    await page.waitForTimeout(100)
    expect(await page.getByRole('slider').inputValue()).toBe(paused)
    await page.getByRole('button', { name: 'Play' }).press('Enter')
    await expect.poll(texts, { timeout: 30_000 }).toEqual(shownAt(Infinity))
    expect(problems).toEqual([])
  })

  test('the default matrix is under 1 MB, fits a phone, sorts, and replays any cell', async () => {
    const { page, problems, bytes, texts } = await open({ new: json(simulateMatrix()) }, [], {
      viewport: { width: 360, height: 700 },
      colorScheme: 'dark',
    })
    expect(bytes).toBeLessThan(1e6)
    await expect.poll(() => page.locator('.cells rect').count()).toBe(270)
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        getComputedStyle(document.body).backgroundColor,
      ]),
    ).toEqual([360, 'rgb(17, 20, 24)'])
    await page.getByLabel('Streams').selectOption('4')
    expect(await texts()).toHaveLength(4)
    await page.getByRole('button', { name: 'spis_r', exact: true }).click()
    expect(await page.locator('.results tbody button').first().textContent()).toBe(
      'subword_heavy/batch_32/mobile/token_8',
    )
    await page.locator('.cells rect').last().click()
    expect(await page.getByLabel('Scenario', { exact: false }).first().inputValue()).toBe(
      'subword_heavy · batch_32 · mobile',
    )
    expect(await page.getByLabel('Stream 1').inputValue()).toBe('render_frame_aware')
    expect(problems).toEqual([])
  })

  test('names and text stay text, and a sweep is plotted', async () => {
    const hostile = '</script><img src=x onerror="document.title=1">'
    const records = ['1', '4'].map((concurrency) =>
      recordOf(steadyMs(2, 100, 50), [hostile, ' PRIVATE'], { labels: { concurrency, model: hostile }, id: hostile }),
    )
    const groups = ['--group-by', 'concurrency', 'model']
    for (const more of [[], ['--include-text']]) {
      const { page, problems, texts } = await open({ new: jsonLines(records) }, [...groups, ...more])
      await page.getByRole('slider').press('End')
      await page.getByLabel('spis_r against load').waitFor()
      expect((await texts())[0] === `${hostile} PRIVATE`).toBe(more.length > 0)
      expect(await page.locator('h1').textContent()).toContain(hostile)
      expect([await page.locator('img').count(), await page.title(), problems]).toEqual([0, 'streamfeel report', []])
    }
  })

  test('a result in which every request failed still has a page', async () => {
    const { page, problems } = await open({ new: json([analyze([recordOf([])])]) })
    expect([await page.locator('.results').textContent(), problems]).toEqual([expect.stringContaining('1 of 1'), []])
  })
})
