import { expect, test } from 'vitest'
import { analyze } from '../../src/index.ts'
import { readRecords } from '../../src/node.ts'
import { scratch } from '../support/process.ts'
import { jsonLines, recordOf } from '../support/records.ts'

const TEXTS = ['Hel', 'lo', ' there']
const TIMES_MS = [250, 500, 750]
const chunk = (delta: object, finish_reason?: string) =>
  JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })
const deltas = TEXTS.map((content) => chunk({ content }))
const events = [...deltas, chunk({}, 'stop'), '[DONE]']
const msOf = (i: number) => TIMES_MS[i] ?? 750

function har(isSanitised: boolean, body = events.map((data) => `data: ${data}\n\n`).join('')) {
  const startedDateTime = '2026-03-01T10:00:00.000Z'
  const request = {
    url: 'https://example.invalid/?key=PRIVATE',
    cookies: [{ value: 'PRIVATE' }],
    postData: { text: 'PRIVATE' },
  }
  const stream = (all: string[]) => ({
    startedDateTime,
    request,
    response: { content: { text: body } },
    _eventSourceMessages: all.map((data, i) => ({
      time: (Date.parse(startedDateTime) + msOf(i)) / 1000,
      eventName: 'message',
      ...(!isSanitised && { data }),
    })),
  })
  const entries = [
    { startedDateTime, request },
    stream(events),
    ...(isSanitised ? [] : [stream(['{"unread":"PRIVATE"}'])]),
  ]
  return JSON.stringify({ log: { entries } }, null, 2)
}

const aiperfLine = {
  metadata: { x_request_id: 'a' },
  start_perf_ns: 7e15,
  payload: { messages: 'PRIVATE' },
  request_headers: { authorization: 'PRIVATE' },
  responses: events.map((value, i) => ({ perf_ns: 7e15 + msOf(i) * 1e6, packets: [{ name: 'data', value }] })),
}
const inferencePerfRequest = {
  start_time: 64,
  end_time: 65,
  request: 'PRIVATE',
  info: { response_metrics: { response_chunks: deltas, chunk_times: TIMES_MS.map((ms) => 64 + ms / 1000) } },
  error: null,
}

test.for([
  ['a HAR', har(false)],
  ['a sanitised HAR, which keeps the body', har(true)],
  ["AIPerf's raw export", jsonLines([{ ...aiperfLine, metadata: { benchmark_phase: 'warmup' } }, aiperfLine])],
  ["inference-perf's report", JSON.stringify([inferencePerfRequest])],
])('%s is scored, and nothing else of it is kept', async ([, content]) => {
  const records = await readRecords(scratch({ file: content }).path('file'))
  expect(records).toMatchObject([{ ...recordOf(TIMES_MS, TEXTS), outcome: 'ok' }])
  expect(analyze(records).metrics.spis_r?.n).toBe(1)
  expect(JSON.stringify(records)).not.toContain('PRIVATE')
})

test.for<[string, RegExp]>([
  [har(true, ''), /entries\[1\] has times but no text.*sensitive data/],
  ['{"log":{"entries":[]}}', /no timed events/],
  [jsonLines([{ ...aiperfLine, start_perf_ns: 8e15 }]), /line 1: responses\[0\]\.perf_ns/],
  [jsonLines([{ ...inferencePerfRequest, info: {} }]), /no chunk_times/],
])('what is missing is named', async ([content, says]) => {
  await expect(readRecords(scratch({ file: content }).path('file'))).rejects.toThrow(says)
})

test("a tool's error keeps only its kind", async () => {
  const failed = { ...inferencePerfRequest, error: { error_type: 'TimeoutError', error_msg: 'PRIVATE' } }
  expect(await readRecords(scratch({ file: jsonLines([failed]) }).path('file'))).toMatchObject([
    { outcome: 'error', error: 'TimeoutError' },
  ])
})
