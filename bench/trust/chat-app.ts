// A small chat page and its server, with nothing wrong until a part is replaced.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import OpenAI from 'openai'
import type { Page } from 'playwright'
import { chatPage } from '../../src/node.ts'
import { freePort } from './gateways.ts'

/** Each is the body of a function in the page. */
export interface PageParts {
  /** Runs for each delta, with `reply`, `text`, `state` and `isLast`. */
  render: string
  /** Runs after that, with `wasAtEnd`. */
  scroll: string
  /** Runs when a reply fails or is stopped, with `reply` and `error`. */
  fail: string
}

export const SOUND_PAGE: PageParts = {
  render: 'reply.textContent = text',
  scroll: 'if (wasAtEnd) list.scrollTop = list.scrollHeight',
  fail: "if (error.name !== 'AbortError') add('notice').textContent = 'Sorry, something went wrong.'",
}

const pageWith = ({ render, scroll, fail }: PageParts) => `<!doctype html><meta charset="utf-8">
  <div id="list" style="height: 500px; overflow: auto; white-space: pre-wrap"></div>
  <form><input id="box"><button>Send</button><button id="halt" type="button" hidden>Stop</button></form><script>
  const messages = []
  const add = (className) => list.appendChild(Object.assign(document.createElement('p'), { className }))
  function render(reply, text, state, isLast) { ${render} }
  function show(...update) {
    const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40
    render(...update);
    ${scroll}
  }
  document.querySelector('form').onsubmit = async (event) => {
    event.preventDefault()
    messages.push({ role: 'user', content: (add('user').textContent = box.value) })
    const [reply, state, stopping] = [add('assistant'), {}, new AbortController()]
    list.scrollTop = list.scrollHeight
    box.value = ''
    Object.assign(halt, { hidden: false, onclick: () => stopping.abort() })
    let text = ''
    try {
      const response = await fetch('/chat', { method: 'POST', body: JSON.stringify(messages), signal: stopping.signal })
      if (!response.ok) throw new Error(response.statusText)
      for await (const piece of response.body.pipeThrough(new TextDecoderStream())) show(reply, (text += piece), state, false)
      show(reply, text, state, true)
      messages.push({ role: 'assistant', content: text })
    } catch (error) { ${fail} }
    halt.hidden = true
  }</script>`

async function relayText(model: OpenAI, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const left = new AbortController()
  response.on('close', () => left.abort())
  const messages = (await json(request)) as OpenAI.ChatCompletionMessageParam[]
  const reply = model.chat.completions.stream({ model: 'chat', messages }, { signal: left.signal })
  reply.on('content.delta', ({ delta }) => response.write(delta))
  reply.on('refusal.delta', ({ delta }) => response.write(delta))
  await reply.finalChatCompletion()
  response.end()
}

/** The page's server stays up until `close` is called. */
export async function servePage(page: Page | undefined, parts: Partial<PageParts> = {}, more = {}) {
  const upstreamPort = await freePort()
  const model = new OpenAI({ baseURL: `http://127.0.0.1:${upstreamPort}/v1`, apiKey: 'unused', maxRetries: 1 })
  const html = pageWith({ ...SOUND_PAGE, ...parts })
  const server = createServer((request, response) => {
    if (request.method !== 'POST') return void response.setHeader('content-type', 'text/html').end(html)
    relayText(model, request, response).catch(() =>
      response.headersSent ? response.destroy() : response.writeHead(502).end(),
    )
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    url,
    upstreamPort,
    subject: chatPage({ page, url, upstreamPort, ...more }),
    close: () => server.close().closeAllConnections(),
  }
}
