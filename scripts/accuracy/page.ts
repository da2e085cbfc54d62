import { createParser } from 'eventsource-parser'
import { recordPaints } from '../../src/browser/index.ts'
import type { TimingRecord } from '../../src/index.ts'

declare global {
  function chat(url: string): Promise<TimingRecord>
}

let count = 0

/** A plain chat client: one request, its text appended as it comes. */
globalThis.chat = async (url) => {
  const element = Object.assign(document.createElement('div'), { id: `reply${count++}` })
  element.style.cssText =
    'white-space: pre-wrap; contain: strict; float: left; width: 120px; height: 60px; font-size: 8px'
  document.body.append(element)
  let usage: TimingRecord['usage']
  const parser = createParser({
    onEvent({ data }) {
      if (data === '[DONE]') return
      const event = JSON.parse(data)
      element.append(event.choices[0]?.delta.content ?? '')
      if (event.usage) usage = { output_tokens: event.usage.completion_tokens }
    },
  })
  const record = await recordPaints({ selector: `#${element.id}` }, async () => {
    const { body } = await fetch(url, { method: 'POST', body: '{"stream":true}' })
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) parser.feed(text)
  })
  element.remove()
  return { ...record, usage }
}
