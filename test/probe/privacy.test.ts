import { deflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { scratch } from '../support/process.ts'
import { delta, DONE, listen, probed, textOf } from '../support/servers.ts'

const PROMPT = 'my landlord Okonkwo owes me money since March'
const KEY = 'zq9/Xk+72hTTw0pLm4Vd8RbN'
const failing = (status: number, body: unknown) =>
  listen((_, response) => response.writeHead(status).end(JSON.stringify(body)))

async function outputsFor(message: string, more: string[] = []) {
  const folder = scratch()
  const flags = [
    '--dialect',
    'openai-chat',
    '--model',
    'm',
    '--prompt',
    PROMPT,
    '--key-env',
    'KEY',
    '--requests',
    '2',
    '--json',
  ]
  return (await folder.cli(['probe', await failing(400, { error: { message } }), ...flags, ...more], { env: { KEY } }))
    .all
}

test('an error that quotes the prompt keeps its cause, and shows the prompt only on request', async () => {
  const message = `The content was flagged: "${PROMPT.slice(3)}"`
  const outputs = await outputsFor(message)
  expect([outputs.includes('content was flagged'), outputs.includes('Okonkwo')]).toEqual([true, false])
  expect(await outputsFor(message, ['--include-text'])).toContain('Okonkwo')
})

test.for([encodeURIComponent(KEY), `${KEY.slice(0, 12)}…`, `****${KEY.slice(-10)}`])(
  'a key that comes back as %s is not shown',
  async (echo) => {
    const outputs = await outputsFor(`Bad key ${echo}`, ['--include-text'])
    expect(outputs).toContain('Bad key')
    expect(outputs).not.toMatch(/72hTT|zq9|Vd8RbN/)
  },
)

test.for<[unknown, RegExp]>([
  [{ detail: [{ loc: ['body', 'model'], msg: 'Field required' }] }, /body\.model.*Field required/],
  [{ error: { message: "Unknown parameter: 'stream_options'" } }, /--body.*stream_options/],
  [
    { error: { message: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead." } },
    /--body.*max_completion_tokens/,
  ],
])('a refusal says what to do: %j', async ([body, says]) => {
  expect((await probed(await failing(400, body))).record.error).toMatch(says)
})

test('raw deflate is read, as fetch reads it', async () => {
  const url = await listen((_, response) =>
    response.setHeader('content-encoding', 'deflate').end(deflateRawSync(delta('Hi') + DONE)),
  )
  expect(textOf((await probed(url)).record)).toBe('Hi')
})
