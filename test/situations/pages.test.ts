import { existsSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { servePage } from '../../bench/trust/chat-app.ts'
import { gate } from '../../src/node.ts'
import { project, scratch } from '../support/process.ts'
import { findProgram } from '../support/programs.ts'
import { measure } from '../support/subjects.ts'

const ONE = { requests: 1, steps: [{ textTokens: 10 }] }
const BUSY = (ms: string) => `for (let i = 0; i < ${ms} * 1e5; i++) state.sum = Math.sin(i) + (state.sum ?? 0);`

async function served(parts = {}, more = {}) {
  const app = await servePage(undefined, parts, more)
  onTestFinished(app.close)
  return app
}

describe.skipIf(!findProgram('chromium'))('a page', { timeout: 240_000 }, () => {
  test('that is sound passes every situation, given only its address', async () => {
    const { url, upstreamPort } = await served()
    const flags = ['--page', '--upstream-port', String(upstreamPort), '--requests', '2', '--json']
    const { status, stdout, all } = await project({}).cli(['gate', url, ...flags])
    expect(status, all).toBe(0)
    const passed = JSON.parse(stdout).results[0].checks.filter((check) => check.status === 'passed')
    expect(passed.map((check) => check.situation)).toEqual(
      expect.arrayContaining(['stop', 'cut-off', 'two-users', 'scrolling', 'typing', 'growing-reply', 'growing-chat']),
    )
  })

  test.for([
    ['hidden', 'plain', { render: 'reply.textContent = text; reply.style.opacity = isLast ? 1 : 0' }],
    ['does not follow', 'tall-reply', { scroll: '' }],
    ['pulled down', 'scrolling', { scroll: 'list.scrollTop = list.scrollHeight' }],
    ['loses input', 'typing', { render: "reply.textContent = text; box.value = ''" }],
    ['erased', 'stop', { fail: "reply.textContent = ''" }],
    ['looks whole', 'reset', { fail: '' }],
    ['slows down', 'growing-reply', { render: `${BUSY('(text.length / 500)')} reply.textContent = text` }],
  ] as const)('has the fault "%s" in %s, with a screenshot', async ([fault, situation, parts]) => {
    const { subject } = await served(parts, { ...ONE, situations: [situation] })
    const { checks } = await measure(subject)
    expect(checks).toMatchObject([{ situation, faults: [{ name: fault, screenshot: expect.toSatisfy(existsSync) }] }])
  })

  test('whose text box is not found names the option', async () => {
    const { subject } = await served({}, { ...ONE, input: '#none', readyTimeoutMs: 3000 })
    await expect(gate('page', subject, { baselineFile: scratch().path('baseline.json') })).rejects.toThrow(
      /no text box.*--input.*page\.png/,
    )
  })
})
