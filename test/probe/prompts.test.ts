import { json } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { scratch } from '../support/process.ts'
import { jsonLines } from '../support/records.ts'
import { delta, DONE, listen } from '../support/servers.ts'

async function sent(flags: string, files: Record<string, string> = {}) {
  const bodies: any[] = []
  const url = await listen(async (request, response) => {
    response.end(delta(`reply ${bodies.push(await json(request))}`) + DONE)
  })
  const output = await scratch(files).cli(['probe', url, ...`--dialect openai-chat --model m ${flags}`.split(' ')])
  return {
    ...output,
    bodies,
    texts: bodies.map(({ messages }) => messages.map(({ content }: any) => content).join('|')),
  }
}
const SHARE_GPT = {
  conversations: ['One', 'theirs', 'Two'].map((value, i) => ({ from: i % 2 ? 'gpt' : 'human', value })),
}

test.concurrent.for<[string, string, string[]]>([
  ['p.csv', '\uFEFFid,prompt\r\n1,"One, two"\r\n\r\n2,"Three\nfour"\r\n', ['One, two', 'Three\nfour']],
  [
    'p.jsonl',
    jsonLines([
      {
        messages: [
          { role: 'system', content: 'Be kind' },
          { role: 'user', content: 'One' },
        ],
      },
    ]),
    ['Be kind|One'],
  ],
  ['p.json', JSON.stringify([SHARE_GPT], null, 2), ['One|theirs|Two']],
])('%s is read', async ([name, content, texts]) => {
  expect((await sent(`--prompt-file ${name} --requests ${texts.length}`, { [name]: content })).texts).toEqual(texts)
})

test.concurrent("turns follow one another with the model's own replies, and a line can limit its length", async () => {
  const files = { 'p.jsonl': jsonLines([SHARE_GPT, { prompt: 'Short', max_tokens: 7 }]) }
  const { texts, bodies } = await sent('--prompt-file p.jsonl --turns --think-ms 5 --requests 3', files)
  expect(texts).toEqual(['One', 'One|reply 1|Two', 'Short'])
  expect(bodies[2].max_tokens ?? bodies[2].max_completion_tokens).toBe(7)
})

test.concurrent('a sweep repeats no prompt while others remain, and records name theirs without its text', async () => {
  const { texts, stdout } = await sent('--prompt-file p.txt --requests 2 --concurrency 1 2 3', {
    'p.txt': 'Alpha\nBeta\nGamma\nDelta\n',
  })
  expect(texts.slice(0, 4).toSorted((a, b) => a.localeCompare(b))).toEqual(['Alpha', 'Beta', 'Delta', 'Gamma'])
  expect(texts.slice(4).every((text) => /.(Alpha|Beta)$/s.test(text))).toBe(true)
  const ids = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).prompt_id)
  expect([new Set(ids).size, /Alpha/.test(stdout)]).toEqual([4, false])
  expect((await sent('--prompt Hi --requests 2 --prefix-cache allow')).texts).toEqual(['Hi', 'Hi'])
})

test.concurrent('prompts are generated, after a shared prefix', async () => {
  const { bodies } = await sent('--prompt-tokens 400 --shared-prefix-tokens 100 --requests 2')
  const [first, second] = bodies.map(({ messages }) => messages.map(({ content }: any) => content))
  expect([first[0] === second[0], first[1].slice(0, 40) === second[1].slice(0, 40)]).toEqual([true, false])
  expect(first[1].length / first[0].length).toBeCloseTo(4, 0)
})

test.concurrent('a JSON array of prompts has the nesting limit too', async () => {
  expect(
    await sent('--prompt-file p.json', { 'p.json': `[{"prompt":${'['.repeat(500)}${']'.repeat(500)}}]` }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/p\.json.*nest/),
  })
})

test.concurrent('a message without a role is an error, and is not passed over', async () => {
  expect(await sent('--prompt-file p.jsonl', { 'p.jsonl': '"One"\n{"messages":[{"content":"Two"}]}' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('line 2: each message needs a role'),
  })
})
