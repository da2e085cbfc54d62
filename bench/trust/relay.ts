// A small gateway with one fault or another: node relay.ts PORT FAULT
import { createServer, request as httpRequest, type ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { createGzip } from 'node:zlib'
import { createParser } from 'eventsource-parser'

const [port, fault] = process.argv.slice(2)
const is = (name: string) => fault === name
const DONE = '[DONE]'
const FINISH = JSON.stringify({ choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] })
let requests = 0
let slots = 8
const waiting: (() => void)[] = []

if (is('blocked-loop')) setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300), 900)

/** What the gateway does to event `i` of a reply: the events that it sends in its place. */
function editorOf() {
  const held: string[] = []
  let hasText = false
  return (data: string, i: number): string[] => {
    if (data === DONE) return is('no-end-signal') ? [] : [...held, data]
    const event = JSON.parse(data)
    const delta = event.choices?.[0]?.delta ?? {}
    if (is('drop') && i === 25) return []
    if (is('repeat') && i === 25) return [data, data]
    if (is('swap') && (i === 25 || i === 26)) return i === 25 ? (held.push(data), []) : [data, ...held.splice(0)]
    if (is('no-usage') && event.usage) return []
    if (is('no-reasoning') && delta.reasoning_content) return []
    if (is('no-tools') && delta.tool_calls) return []
    if (is('tool-arguments') && delta.tool_calls?.[0].function.arguments.includes('3')) return []
    if (is('finish-reason') && event.choices?.[0]?.finish_reason) return [FINISH]
    if (is('no-finish') && event.choices?.[0]?.finish_reason) return []
    const isFirstText = Boolean(delta.content) && !hasText
    hasText ||= isFirstText
    if (is('first-text') && isFirstText) return []
    if (is('look-ahead') || is('lost-look-ahead')) {
      if (delta.content) return held.push(data) > 8 ? held.splice(0, 1) : []
      if (is('lost-look-ahead')) held.length = 0
    }
    if (is('trim') && delta.content) delta.content = delta.content.trim()
    if (is('shout') && delta.content) delta.content = delta.content.toUpperCase()
    if (is('more-fields')) event.provider = 'relay'
    const isHeld = (is('hold-tools') && delta.tool_calls) || (is('filter') && i % 20 !== 19)
    held.push(JSON.stringify(event))
    return isHeld ? [] : held.splice(0)
  }
}

async function relay(body: any, response: ServerResponse) {
  const number = requests++
  if (is('slow-start')) await sleep(40)
  if (is('little-slow-start')) await sleep(3)
  if (is('new-prompt')) body.messages = [{ role: 'user', content: 'Something else' }]
  if (is('system-prompt')) body.messages.unshift({ role: 'system', content: 'Be brief.' })
  if (is('small-pool')) {
    if (--slots < 0) await new Promise<void>((resolve) => waiting.push(resolve))
    response.on('close', () => (slots++, waiting.shift()?.()))
  }
  const out = is('gzip') ? createGzip() : response

  let queue: Promise<unknown> = Promise.resolve()
  const send = (action: () => void, delayMs = is('lag') ? 40 : 0) => {
    const due = delayMs ? sleep(delayMs) : undefined
    queue = queue.then(() => due).then(action)
  }
  const edit = editorOf()
  let count = 0
  const parser = createParser({
    onEvent({ data }) {
      const i = count++
      const stallMs = number % 10 === 3 && i === 20 && ((is('stall') && 300) || (is('freeze') && 2000))
      try {
        for (const event of edit(data, i)) send(() => out.write(`data: ${event}\n\n`), stallMs || undefined)
      } catch {
        // A broken event is skipped, as such gateways do.
      }
    },
    onComment: () => is('comments-crash') && response.destroy(),
  })
  const upstream = httpRequest(
    `${process.env.STREAMFEEL_UPSTREAM_URL}/v1/chat/completions`,
    { method: 'POST' },
    (reply) => {
      if (reply.headers['content-type'] !== 'text/event-stream') {
        return void reply.pipe(response.writeHead(reply.statusCode!, reply.headers))
      }
      response.writeHead(200, {
        'content-type': 'text/event-stream',
        ...(is('gzip') && { 'content-encoding': 'gzip' }),
      })
      if (out !== response) out.pipe(response)
      if (!is('bytes-as-text')) reply.setEncoding('utf8')
      reply.on('data', (piece) => {
        if (is('read-is-event')) parser.reset()
        parser.feed(String(piece))
      })
      reply.on('end', () => send(() => out.end(), is('late-close') ? 1000 : undefined))
      reply.on('error', () => (is('hide-death') ? out.end(`data: ${FINISH}\n\ndata: ${DONE}\n\n`) : response.destroy()))
    },
  )
  upstream.on('error', () => response.destroy()).end(JSON.stringify(body))
  if (!is('no-cancel')) response.on('close', () => upstream.destroy())
}

createServer(
  (request, response) =>
    void json(request).then(
      (body) => relay(body, response),
      () => response.destroy(),
    ),
).listen(Number(port), '127.0.0.1')
