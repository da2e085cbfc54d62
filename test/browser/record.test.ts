import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { chromiumOptions } from '../../scripts/chromium.ts'
import { recordFrom } from '../../src/text/from-frames.ts'
import { recordPage } from '../../src/browser/index.ts'
import { project, ROOT } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'

test.for<[string, string[], Record<number, string>]>([
  ['plain text', ['Hel', 'Hello, ', 'Hello, you'], { 0: 'Hel', 1: 'lo, ', 2: 'you' }],
  ['emphasis', ['It is **', 'It is **bo', 'It is bold', 'It is bold.'], { 0: 'It is ', 1: 'bo', 2: 'ld', 3: '.' }],
  ['a cursor', ['One▍', 'One two.▍', 'One two. Three'], { 0: 'One', 1: ' two.', 2: ' Three' }],
  ['a placeholder', ['Thinking…', 'The', 'The end'], { 1: 'The', 2: ' end' }],
  [
    'a link',
    ['Read [the docs', 'Read [the docs](https://exam', 'Read the docs', 'Read the docs now'],
    { 0: 'Read the docs', 3: ' now' },
  ],
  [
    'a label that goes',
    ['Writing\nHere are some', 'Writing\nHere are some more words', 'Here are some more words.'],
    { 0: 'Here are some', 1: ' more words', 2: '.' },
  ],
  [
    'a label that comes',
    ['const answer', 'const answer = value', 'js\nconst answer = value;'],
    { 0: 'js\nconst answer', 1: ' = value', 2: ';' },
  ],
  [
    'a placeholder with a word of the reply',
    ['Searching documents…', 'Based on the documents'],
    { 1: 'Based on the documents' },
  ],
  ['a blank frame', ['你好', '', '你好**世界', '你好世界。'], { 0: '你好', 2: '世界', 3: '。' }],
])('a record survives %s', ([, texts, expected]) => {
  const { tokens } = recordFrom({ frames: texts.map((text, atMs) => ({ atMs, text })), totalMs: 9 })
  expect(Object.fromEntries(tokens.map(({ elapsed_ns, text }) => [Number(elapsed_ns) / 1e6, text]))).toEqual(expected)
})

describe.skipIf(!findProgram('chromium'))('in Chromium', () => {
  test('a frame is one arrival, and old or hidden text is none', async () => {
    const browser = await chromium.launch(chromiumOptions)
    onTestFinished(() => browser.close())
    const page = await browser.newPage()
    await page.setContent('<p>An earlier reply</p>')
    const record = await recordPage(page, { selector: 'p' }, () =>
      page.evaluate(async () => {
        const frame = () => new Promise(requestAnimationFrame)
        await frame()
        const reply = document.body.appendChild(
          Object.assign(document.createElement('p'), { hidden: true, textContent: 'An' }),
        )
        await frame()
        reply.append(' answer')
        reply.hidden = false
        for (const word of [' in', ' parts']) {
          await frame()
          reply.append(word)
          reply.append(',')
        }
      }),
    )
    expect(record).toMatchObject({
      painted: true,
      tokens: [{ text: 'An answer' }, { text: ' in,' }, { text: ' parts,' }],
    })
    expect(await recordPage(page, { selector: 'p', startOn: 'submit' }, async () => {})).toMatchObject({
      outcome: 'error',
      tokens: [],
    })
  })

  test("Vitest's browser mode records a production stream, and gates it", async () => {
    const app = project({
      'vitest.config.ts': `import { playwright } from '@vitest/browser-playwright'
        const provider = playwright({ launchOptions: ${JSON.stringify(chromiumOptions)} })
        export default { server: { fs: { strict: false } }, test: { browser: { enabled: true, headless: true, provider, instances: [{ browser: 'chromium' }] } } }`,
      'a.test.ts': `import { analyze, checkThresholds } from 'streamfeel'
        import { recordPaints } from 'streamfeel/browser'
        import { flushStream, paced } from 'streamfeel/stream'
        import { expect, test } from 'vitest'
        test('paints', async () => {
          const reply = document.body.appendChild(document.createElement('p'))
          let count = 0
          const tokens = new ReadableStream({ async pull(controller) {
            await new Promise((resolve) => setTimeout(resolve, 20))
            count++ < 30 ? controller.enqueue(' word') : controller.close()
          } })
          const record = await recordPaints({ selector: 'p' }, () => tokens.pipeThrough(flushStream(paced())).pipeTo(new WritableStream({ write: (text) => reply.append(text) })))
          expect(record.tokens.map(({ text }) => text).join('')).toBe(' word'.repeat(30).trim())
          expect(checkThresholds(analyze([record]), { midword_fraction: { max: 0 }, flushes: { min: 2, max: 29 } })).toEqual([])
        })`,
    })
    symlinkSync(join(ROOT, 'node_modules/@vitest'), app.path('node_modules/@vitest'))
    const { status, all } = await app.vitest(['run']).done
    expect(status, all).toBe(0)
  })
})

test('an action that throws stops the watcher, and its error is the one that shows', async () => {
  const stop = vi.fn(() => Promise.reject(new Error('the page is gone')))
  const page: any = { evaluateHandle: async () => ({ evaluate: (code: any) => code({ stop }) }) }
  await expect(recordPage(page, { selector: 'p' }, () => Promise.reject(new Error('no button')))).rejects.toThrow(
    'no button',
  )
  expect(stop).toHaveBeenCalledOnce()
})
