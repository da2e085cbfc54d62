// @vitest-environment jsdom
import { readFileSync } from 'node:fs'
import { compileFunction } from 'node:vm'
import { useChat } from '@ai-sdk/react'
import { DefaultChatTransport } from 'ai'
import { createElement as h, useEffect, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { expect, test } from 'vitest'
import { flushTransform } from '../../src/ai-sdk/index.ts'
import { explain, judge, toBaseline } from '../../src/index.ts'
import { component, transform } from '../../src/node.ts'
import { measure } from '../support/subjects.ts'

const FEW = { requests: 3, stuckRequests: 1, workload: 'english' } as const

/** One more character in each frame. */
function useTypewriter(text: string) {
  const [length, setLength] = useState(0)
  useEffect(() => {
    let frame = requestAnimationFrame(function tick() {
      setLength((shown) => Math.min(text.length, shown + 1))
      frame = requestAnimationFrame(tick)
    })
    return () => cancelAnimationFrame(frame)
  }, [text])
  return text.slice(0, length)
}

function chat(throttleMs?: number, useShown = (text: string) => text, transport?: any, scenario = {}) {
  function Chat() {
    const { messages, sendMessage } = useChat({ experimental_throttle: throttleMs, transport })
    const text = (messages[1]?.parts ?? []).map((part) => (part.type === 'text' ? part.text : '')).join('')
    return h('div', null, h('button', { onClick: () => sendMessage({ text: 'Hi' }) }), h('p', null, useShown(text)))
  }
  const render = (container: HTMLElement) => {
    const root = createRoot(container)
    root.render(h(Chat))
    return () => root.unmount()
  }
  return measure(
    component({
      render,
      send: (container) => container.querySelector('button')!.click(),
      selector: 'p',
      situations: [],
    }),
    { ...FEW, ...scenario },
  )
}

test('a useChat component repeats to the digit, and its throttle or typewriter is red', async () => {
  const plain = await chat()
  expect(plain.errors).toBeUndefined()
  expect((await chat()).metrics.spis_r).toEqual(plain.metrics.spis_r)
  for (const result of [await chat(150), await chat(undefined, useTypewriter)]) {
    expect(explain(judge(toBaseline(plain), toBaseline(result)), result)).toMatch(/regressed[^]*lag_ms.*WORSE/)
  }
})

test("the manual's paced transport smooths a bursty stream", async () => {
  const [source] = /^class PacedTransport[^]*?^\}/m.exec(readFileSync('docs/production.md', 'utf8'))!
  const define = compileFunction(`return ${source}`, ['DefaultChatTransport', 'flushTransform'])
  const PacedTransport = define(DefaultChatTransport, flushTransform)
  const scoreWith = async (transport?: unknown) =>
    (await chat(undefined, undefined, transport, { engine: 'bursty' })).metrics.spis_r!.mean
  expect(await scoreWith(new PacedTransport())).toBeGreaterThan((await scoreWith()) + 15)
})

test('under jsdom, a transform may return a Response', async () => {
  const subject = transform((tokens) => new Response(tokens.pipeThrough(new TextEncoderStream())))
  expect(await measure(subject, FEW)).toMatchObject({ requests: 3, failed: 0 })
})
