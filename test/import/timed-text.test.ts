import { describe, expect, test } from 'vitest'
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

describe("a HAR's requests that have no whole reply", () => {
  const recordsOf = (isSanitised: boolean, ...others: object[]) => {
    const [, whole] = JSON.parse(har(isSanitised)).log.entries
    const request = { method: 'POST', url: 'https://example.invalid/chats/12/reply' }
    const entries = [{}, ...others].map((other) => ({ ...whole, request, ...other }))
    return readRecords(scratch({ file: JSON.stringify({ log: { entries } }) }).path('file'))
  }
  const refused = (status: number, method: string, path: string) => ({
    request: { method, url: `https://example.invalid${path}` },
    response: { status },
    _eventSourceMessages: undefined,
  })

  test("count as failed where they went to the chat's address", async () => {
    const records = await recordsOf(
      false,
      refused(500, 'POST', '/chats/34/reply?a=1'),
      { ...refused(0, 'POST', '/chats/12/reply'), response: { status: 0, _error: 'net::ERR_CONNECTION_REFUSED' } },
      refused(500, 'POST', '/analytics'),
      refused(405, 'GET', '/chats/12/reply'),
    )
    expect(records.map(({ error }) => error)).toEqual([undefined, 'HTTP 500', 'net::ERR_CONNECTION_REFUSED'])
    expect(analyze(records)).toMatchObject({ requests: 3, failed: 2 })
  })

  test.for([false, true])('are cancelled where the page aborted them (sanitised: %s)', async (isSanitised) => {
    const [, { _eventSourceMessages: messages }] = JSON.parse(har(isSanitised)).log.entries
    const aborted = {
      response: { status: 200, _error: 'net::ERR_ABORTED' },
      _eventSourceMessages: messages.slice(0, 2),
    }
    expect((await recordsOf(isSanitised, aborted)).map(({ outcome }) => outcome)).toEqual(['ok', 'cancelled'])
  })
})

describe('inference-perf is read as the probe would read', () => {
  const recordWith = async (response_metrics: object) => {
    const request = { ...inferencePerfRequest, info: { response_metrics } }
    return (await readRecords(scratch({ file: jsonLines([request]) }).path('file')))[0]
  }
  const { response_metrics: plain } = inferencePerfRequest.info

  test('reasoning, streamed or only counted', async () => {
    const server_usage = { completion_tokens: 103, completion_tokens_details: { reasoning_tokens: 100 } }
    expect(analyze([await recordWith({ ...plain, server_usage })]).metrics.tpot_ms?.mean).toBe(250)
    const both = chunk({ reasoning_content: 'm', content: 'Hi' })
    const { tokens } = await recordWith({
      reasoning_chunks: [chunk({ reasoning_content: 'H' }), both],
      reasoning_chunk_times: [64.125, 64.25],
      response_chunks: [both],
      chunk_times: [64.25],
    })
    expect(tokens.map(({ kind, text }) => [kind, text])).toEqual([
      ['reasoning', 'H'],
      ['reasoning', 'm'],
      [undefined, 'Hi'],
    ])
  })

  test("Anthropic's usage", async () => {
    const response_chunks = TEXTS.map((text) => JSON.stringify({ type: 'content_block_delta', delta: { text } }))
    const usage = { input_tokens: 5, output_tokens: 9 }
    expect(await recordWith({ ...plain, response_chunks, server_usage: usage })).toMatchObject({ usage })
  })

  test('only a tool call, which is no failure even where it was not timed', async () => {
    const untimed = { response_chunks: [], chunk_times: [], server_usage: { completion_tokens: 9 } }
    const tool_chunks = [chunk({ tool_calls: [{ index: 0, function: { name: 'a', arguments: '{}' } }] })]
    const record = await recordWith({ ...untimed, tool_chunks, tool_chunk_times: [64.5] })
    expect(analyze([record])).toMatchObject({ failed: 0, metrics: { ttft_ms: { mean: 500 } } })
    await expect(recordWith(untimed)).rejects.toThrow(/timed none of its events/)
  })
})
