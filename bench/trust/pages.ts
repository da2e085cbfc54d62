// Changes to a chat page. Each is a way to put the text so far on the screen.
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Page } from 'playwright'
import { chatPage } from '../../src/node.ts'
import { freePort } from './gateways.ts'

export interface PageCase {
  name: string
  /** The body of a function that runs for each delta, with `reply`, `text`, `state` and `isLast`. */
  render: string
}

export const PLAIN_PAGE = 'reply.textContent = text'

export const pageRegressions: PageCase[] = [
  {
    name: 'a typewriter falls behind',
    render: `state.text = text
      state.timer ??= setInterval(() => (reply.textContent = state.text.slice(0, reply.textContent.length + 10)), 16)`,
  },
  {
    name: 'a throttle of 150 ms',
    render: `if (!isLast && performance.now() - state.atMs < 150) return
      state.atMs = performance.now()
      reply.textContent = text`,
  },
  {
    name: 'a renderer slows down on a long reply',
    render: `for (const endMs = performance.now() + text.length / 30; performance.now() < endMs; );
      reply.textContent = text`,
  },
  {
    name: 'a debounce loses the end of the reply',
    render: 'reply.textContent = text.slice(0, text.length - (text.length % 300))',
  },
  { name: 'numbers are dropped', render: "reply.textContent = text.replaceAll(/\\b\\d+\\b/g, '')" },
  { name: 'line breaks become spaces', render: "reply.textContent = text.replaceAll('\\n', ' ')" },
]

export const harmlessPages: PageCase[] = [
  { name: 'the same page', render: PLAIN_PAGE },
  {
    name: 'each delta gets its own element',
    render:
      "reply.append(Object.assign(document.createElement('span'), { textContent: text.slice(reply.textContent.length) }))",
  },
]

const pageWith = (
  render: string,
) => `<!doctype html><meta charset="utf-8"><button>Ask</button><p style="white-space: pre-wrap"></p><script>
  const [reply, state] = [document.querySelector('p'), {}]
  function render(text, isLast) { ${render} }
  document.querySelector('button').onclick = async () => {
    let text = ''
    const response = await fetch('/chat', { method: 'POST', body: '{}' })
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) render((text += piece), false)
    render(text, true)
  }</script>`

/** The page's server stays up until `close` is called. */
export async function servePage(page: Page, render: string, more = {}) {
  const upstreamPort = await freePort()
  const server = createServer((incoming, outgoing) => {
    if (incoming.method !== 'POST') return void outgoing.setHeader('content-type', 'text/html').end(pageWith(render))
    const call = request(`http://127.0.0.1:${upstreamPort}/chat`, { method: 'POST', agent: false }, (reply) =>
      reply.pipe(outgoing),
    )
    incoming.pipe(call.on('error', () => outgoing.destroy()))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    subject: chatPage({
      page,
      url,
      selector: 'p',
      send: () => page.click('button'),
      upstreamPort,
      upstreamDialect: 'text',
      ...more,
    }),
    close: () => server.close().closeAllConnections(),
  }
}
