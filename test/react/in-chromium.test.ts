import { build } from 'esbuild'
import { type Browser, chromium } from 'playwright'
import { afterAll, describe, expect, test } from 'vitest'
import { chromiumOptions } from '../../scripts/chromium.ts'
import { ROOT } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { listen } from '../support/servers.ts'

const APP = `
import { useChat } from '@ai-sdk/react'
import { StrictMode, useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { flushTransform } from 'streamfeel/ai-sdk'
import { usePacedText } from 'streamfeel/react'
import { recordStream } from 'streamfeel/record'

const sendMessages = async ({ abortSignal }) => {
  const chunks = new ReadableStream({ start: (output) => void (window.server = output) })
  abortSignal.onabort = () => window.server.error(abortSignal.reason)
  return recordStream(chunks, { onRecord: (record) => (window.record = record) }).pipeThrough(flushTransform()())
}
function App() {
  const [reply, setReply] = useState({ text: 'Old. ', isStreaming: true })
  const chat = useChat({ transport: { sendMessages } })
  Object.assign(window, { chat, set: (text, isStreaming = true) => flushSync(() => setReply({ text, isStreaming })) })
  const texts = chat.messages.filter(({ role }) => role === 'assistant').at(-1)?.parts.map(({ text }) => text)
  return <><p id="hook">{usePacedText(reply.text, reply)}</p><p id="chat">{texts}</p></>
}
createRoot(document.querySelector('div')).render(<StrictMode><App /></StrictMode>)`

const BURST = 'The tide comes in and goes out twice a day, and so it has done for a very long time indeed. '

describe.skipIf(!findProgram('chromium'))('under StrictMode', () => {
  let browser: Browser | undefined
  afterAll(() => browser?.close())

  /** The page's clock stands still, and moves only when it is told to. */
  async function open() {
    const stdin = { contents: APP, loader: 'jsx', resolveDir: ROOT } as const
    const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', jsx: 'automatic', write: false })
    const url = await listen((request, response) =>
      request.url === '/app.js'
        ? response.setHeader('content-type', 'text/javascript').end(outputFiles[0].text)
        : response
            .setHeader('content-type', 'text/html')
            .end('<meta charset="utf-8"><div></div><script type="module" src="app.js"></script>'),
    )
    const page = await (browser ??= await chromium.launch(chromiumOptions)).newPage()
    await page.clock.install({ time: 0 })
    await page.goto(url)
    await page.waitForSelector('#hook')
    await page.clock.pauseAt(600_000)
    return { page, shown: (id: string) => expect.poll(() => page.locator(id).textContent(), { timeout: 10_000 }) }
  }
  const partOf = (whole: string, atLeast: number) => (text: string) =>
    whole.startsWith(text) && text.length > atLeast && text.length < whole.length

  test('usePacedText spreads a burst, and shows a replaced or stopped reply at once', async () => {
    const { page, shown } = await open()
    const set = (text: string, isStreaming = true) => page.evaluate(`set(${JSON.stringify(text)}, ${isStreaming})`)
    await shown('#hook').toBe('Old. ')
    await set(`Old. ${BURST}`)
    await page.clock.runFor(5)
    await shown('#hook').toSatisfy(partOf(`Old. ${BURST}`, 5))
    // As in a hidden tab, each timer fires once, and a second late.
    await page.clock.fastForward(1000)
    await shown('#hook').toBe(`Old. ${BURST}`)

    await set(`Old. ${BURST}${BURST}`)
    await set('New')
    await page.clock.runFor(1000)
    await shown('#hook').toBe('New')
    await set(`New ${BURST}`)
    await set(`New ${BURST}`, false)
    await shown('#hook').toBe(`New ${BURST}`)
  })

  test("flushTransform paces a useChat transport's chunks, and Stop is recorded as cancelled", async () => {
    const { page, shown } = await open()
    const send = (chunk: object) => page.evaluate(`server.enqueue(${JSON.stringify({ id: 't', ...chunk })})`)
    const ask = async (delta: string) => {
      await page.evaluate('window.server = undefined; void chat.sendMessage({ text: "Hi" })')
      await expect.poll(() => page.evaluate('Boolean(window.server)')).toBe(true)
      await send({ type: 'text-start' })
      await send({ type: 'text-delta', delta })
      await page.clock.runFor(5)
      await shown('#chat').toSatisfy(partOf(delta, 0))
    }
    await ask(BURST)
    await page.clock.fastForward(1000)
    await shown('#chat').toBe(BURST)
    await page.evaluate('chat.stop()')
    await expect.poll(() => page.evaluate('[window.record?.outcome, chat.status]')).toEqual(['cancelled', 'ready'])
    await ask(`Again. ${BURST}`)
  })
})
