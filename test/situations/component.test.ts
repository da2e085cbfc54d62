// @vitest-environment jsdom
import '../../src/vitest/setup.ts'
import { useChat } from '@ai-sdk/react'
import { createElement as h, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { expect, test } from 'vitest'
import { toBaseline } from '../../src/index.ts'
import { component } from '../../src/node.ts'
import { measure } from '../support/subjects.ts'

async function faultsOf(isSound: boolean) {
  function Chat() {
    const [isCut, setCut] = useState(false)
    const { messages, sendMessage, stop, error } = useChat({ onFinish: ({ finishReason }) => setCut(!finishReason) })
    const replies = messages.filter(({ role }) => role === 'assistant')
    return h(
      'div',
      null,
      h('button', { onClick: () => sendMessage({ text: 'Hi' }) }),
      h('a', { onClick: () => isSound && stop() }),
      ...replies.map(({ parts }) =>
        h('p', null, parts.map((part) => (part.type === 'text' ? part.text : '')).join('')),
      ),
      isSound && (error || isCut) && 'The reply failed.',
    )
  }
  const subject = component({
    render(container) {
      const root = createRoot(container)
      root.render(h(Chat))
      return () => root.unmount()
    },
    send: (container) => container.querySelector('button')!.click(),
    stop: (container) => container.querySelector('a')!.click(),
    selector: 'p',
  })
  const { situations = {} } = toBaseline(await measure(subject, { requests: 1 }))
  expect(Object.keys(situations).length).toBeGreaterThan(20)
  return Object.fromEntries(Object.entries(situations).filter(([, faults]) => faults.length > 0))
}

test('a useChat component that shows its errors and can stop has no fault', async () => {
  expect(await faultsOf(true)).toEqual({})
})

test('one that does neither looks whole, and runs on', async () => {
  expect(await faultsOf(false)).toMatchObject({
    'cut-off': ['looks whole'],
    rejected: ['looks whole'],
    stop: ['runs on'],
  })
})
