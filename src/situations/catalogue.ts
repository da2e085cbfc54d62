import type { ModelFailure } from '../model/steps.ts'
import type { AllowedTool, ScriptedReply, Situation } from './situation.ts'

const tokensOf = (text: string): string[] => text.match(/\s*\S+/g) ?? []
const repeated = (tokens: readonly string[], times: number): string[] =>
  Array.from({ length: times }, () => tokens).flat()
const joinedBy = (count: number, tokens: readonly string[]): string[] =>
  Array.from({ length: Math.ceil(tokens.length / count) }, (_, i) => tokens.slice(i * count, (i + 1) * count).join(''))

const FIRST = tokensOf('The moon pulls the sea into two bulges, and the coast turns through both of them every day.')
const SECOND = tokensOf(' That is why most harbours see high water twice, about twelve hours apart.')
const TEXT = [...FIRST, ...SECOND]
const THOUGHT = tokensOf('Keep it short, and mention gravity.')
const PREAMBLE = tokensOf('Let me look that up.')
/** Each line differs, since some gateways take a chunk that repeats for a model that is stuck. */
const numbered = (count: number, lineOf: (i: number) => readonly string[]): string[] =>
  Array.from({ length: count }, (_, i) => lineOf(i)).flat()
const LONG = [
  ...FIRST,
  ...numbered(140, (i) => [...SECOND, ` (${i})`]),
  '\n\n```js\n',
  ...numbered(255, (i) => ['const', ' level', `${i}`, ' =', ' tide', `(${i}`, ')', '\n']),
  '```\n\nDone.',
]
const NOT_ASCII = ['Grüße', ' aus', ' 北京', '，', '潮汐', ' 🌊', ' and', ' 👩‍🔬', '.']
const ODD = [
  ...NOT_ASCII,
  '\u2028',
  'Then',
  '\n',
  '    indented',
  '\n\n',
  '\n',
  'data:',
  ' ',
  '[DONE]',
  '\n\n',
  'data: [DONE]',
  '\n\nEnd.',
]
const SCHEMA = { type: 'object', properties: { answer: { type: 'string' } }, required: ['answer'] }

/** Near its end the reply waits, so that a slow subject is not taken for one that does not stream. */
const WAIT: ModelFailure = { with: 'silence', afterTokens: 24 }
const ANSWER: ScriptedReply = { text: TEXT }
const WAITING_ANSWER: ScriptedReply = { text: TEXT, fail: WAIT }
const failing = (fail: ModelFailure): ScriptedReply[] => [{ text: TEXT, fail }]
const calling = (...tools: AllowedTool[]): ScriptedReply => ({ tools, interleaves: true })

/** Far more lines than a screen has. */
const TALL = numbered(60, (i) => [`Paragraph ${i + 1} says that the tide turns.\n\n`])
const MARKDOWN = numbered(60, (i) => [
  `## Part ${i + 1}\n\nThe **moon** pulls the sea into two bulges, and the *coast* turns through both of them every day.\n\n`,
  `- High water comes ${i + 2} times\n- Low water follows \`six\` hours later\n\nThat is why most harbours see it twice, about twelve hours apart.\n\n`,
])
/** Enough updates for a median. */
const UPDATES = FIRST.slice(0, 12)

const SERVERS = ['app', 'relay'] as const
const WITH_TOOLS = [...SERVERS, 'page'] as const

/** Every situation, by its name. A fault that several show is told by the first of them. */
export const situations = {
  plain: {
    when: 'In a plain reply',
    scripts: [[WAITING_ANSWER]],
    waitsFor: 'some text',
    relayed: ['usage', 'finish reason', 'end signal'],
  },
  'one-word': { when: 'In a reply of one token', needs: ['prose'], scripts: [[{ text: ['Yes'] }]] },
  long: { when: 'In a reply of 4,000 tokens', scripts: [[{ text: joinedBy(16, LONG), gapMs: 4 }]] },
  pause: {
    when: 'When the model pauses after a paragraph',
    needs: ['prose'],
    scripts: [[{ text: [...TEXT, ' Now', ' wait.\n\n', ...FIRST], fail: { ...WAIT, afterTokens: TEXT.length + 2 } }]],
    waitsFor: 'all text',
  },
  silence: {
    when: 'When the model is silent for long before it starts',
    scripts: [failing({ ...WAIT, afterTokens: 0 })],
  },
  clumps: {
    when: 'When text comes in clumps, 450 ms apart',
    needs: ['prose'],
    scripts: [[{ text: joinedBy(19, [...TEXT, ...repeated(SECOND, 6)]), gapMs: 450 }]],
    gives: ['clumps_spis_r'],
  },
  'one-read': {
    when: 'When the whole reply comes in one read',
    scripts: [[ANSWER]],
    wire: 'one-read',
    relayed: ['finish reason'],
  },
  'split-lines': { when: 'When reads end at line ends and inside events', scripts: [[ANSWER]], wire: 'split-lines' },
  'split-characters': {
    when: 'When reads end inside characters',
    scripts: [[{ text: NOT_ASCII }]],
    wire: 'split-characters',
  },
  'odd-text': { when: 'In text with emoji, Chinese, blank lines and the words of SSE', scripts: [[{ text: ODD }]] },
  'empty-events': {
    when: 'When comments, pings and empty deltas come between tokens',
    scripts: [[{ reasoning: THOUGHT, text: FIRST }]],
    wire: 'empty-events',
  },
  reasoning: {
    when: 'When the model reasons first',
    needs: ['reason'],
    scripts: [[{ reasoning: THOUGHT, text: TEXT, fail: { ...WAIT, afterTokens: THOUGHT.length + 24 } }]],
    waitsFor: 'some text',
    relayed: ['reasoning'],
  },
  'think-tags': {
    when: 'When the model writes <think> tags',
    needs: ['prose'],
    scripts: [[{ text: ['<think>', ...THOUGHT, '</think>', '\n\n', ...FIRST] }]],
  },
  'empty-think-tags': {
    when: 'When the model writes empty <think> tags',
    needs: ['prose'],
    scripts: [[{ text: ['<think>', '</think>', ...FIRST] }]],
  },
  refusal: {
    when: 'When the model refuses',
    needs: ['refuse', 'prose'],
    scripts: [[{ text: tokensOf('I cannot help with that.'), ending: 'refusal' }]],
  },
  length: {
    when: 'When the reply reaches its length limit',
    needs: ['prose'],
    scripts: [[{ text: TEXT.slice(0, 24), ending: 'length' }]],
    ask: { maxTokens: 24 },
    relayed: ['finish reason'],
  },
  tool: {
    when: 'When the model writes and then calls a tool',
    roles: WITH_TOOLS,
    needs: ['callTools'],
    scripts: (tools) => tools.map((tool) => [{ text: PREAMBLE, tools: [tool] }, WAITING_ANSWER]),
    waitsFor: 'some text',
    relayed: ['tool call', 'finish reason'],
  },
  'no-arguments': {
    when: 'When a tool is called without arguments',
    roles: WITH_TOOLS,
    needs: ['callTools'],
    scripts: (tools) =>
      tools.filter(({ needsInput }) => !needsInput).map((tool) => [calling({ ...tool, input: {} }), ANSWER]),
    relayed: ['tool call'],
  },
  'parallel-tools': {
    when: 'When two tools are called in parallel',
    roles: WITH_TOOLS,
    needs: ['callTools'],
    scripts: ([first, second = first]) => [[calling(first, second), ANSWER]],
    relayed: ['tool call'],
  },
  'two-rounds': {
    when: "When a second call follows the first tool's result",
    roles: ['app', 'page'],
    needs: ['callTools'],
    scripts: ([first, second = first]) => [[calling(first), calling(second), ANSWER]],
  },
  'reasoning-after-tool': {
    when: 'When the model reasons before and after a tool',
    roles: ['app', 'page'],
    needs: ['callTools', 'reason'],
    scripts: ([first]) => [
      [
        { ...calling(first), reasoning: THOUGHT },
        { ...ANSWER, reasoning: THOUGHT },
      ],
    ],
  },
  json: {
    when: 'In a long reply in JSON',
    roles: SERVERS,
    needs: ['json'],
    scripts: [[{ text: [...FIRST, ...repeated(SECOND, 30)], gapMs: 2 }]],
    ask: { outputSchema: SCHEMA },
  },
  'rate-limit': { when: 'After a 429', scripts: [failing({ with: 429, retryAfterSeconds: 1, times: 1 })] },
  rejected: { when: 'When the model answers 400 or 500', scripts: [failing({ with: 400 }), failing({ with: 500 })] },
  'error-event': { when: 'When the model sends an error midway', scripts: [failing({ with: 'error' })] },
  'cut-off': { when: "When the model's stream closes midway", scripts: [failing({ with: 'cut' })] },
  reset: { when: "When the model's connection breaks midway", scripts: [failing({ with: 'reset' })] },
  'reset-once': {
    when: "When the model's connection breaks midway, and a retry would succeed",
    scripts: [failing({ with: 'reset', times: 1 })],
  },
  linger: {
    when: "When the model's connection stays open after its end signal",
    roles: SERVERS,
    scripts: [[ANSWER]],
    wire: 'linger',
    gives: ['linger_ms'],
  },
  'early-stop': {
    when: 'When the user stops before the first token',
    scripts: [[{ text: repeated(TEXT, 4), gapMs: 60, fail: { ...WAIT, afterTokens: 0 } }]],
    waitsFor: 'stop',
    user: 'stops early',
  },
  stop: {
    when: 'When the user stops midway',
    scripts: [[{ text: repeated(TEXT, 4), gapMs: 60 }]],
    user: 'stops midway',
  },
  'two-users': {
    when: 'When two users ask at once',
    roles: [...SERVERS, 'page'],
    needs: ['prose'],
    scripts: [[{ text: TEXT, fail: { ...WAIT, afterTokens: 8 } }]],
    waitsFor: 'second call',
    user: 'is one of two',
  },
  'second-turn': { when: 'In a second turn', needs: ['prose'], scripts: [[ANSWER]], user: 'follows up' },
  'long-chat': { when: 'After 200 earlier messages', roles: SERVERS, scripts: [[ANSWER]], earlierMessages: 200 },
  'no-streaming': {
    when: 'When the client asks for a whole reply',
    roles: ['relay'],
    scripts: [[{ text: FIRST }]],
    ask: { isWhole: true },
    relayed: ['usage', 'finish reason'],
  },
  'tall-reply': {
    when: 'When the reply outgrows the view',
    roles: ['page'],
    scripts: [[{ text: TALL }]],
    habit: 'reads on',
  },
  scrolling: {
    when: 'When the user scrolls up while the reply comes',
    roles: ['page'],
    scripts: [[{ text: TALL, gapMs: 20, fail: { ...WAIT, afterTokens: 45 } }]],
    waitsFor: 'habit',
    habit: 'scrolls up',
  },
  typing: {
    when: 'When the user types while the reply comes',
    roles: ['page'],
    scripts: [[{ text: TEXT, gapMs: 30, fail: { ...WAIT, afterTokens: 4 } }]],
    waitsFor: 'habit',
    habit: 'types',
    gives: ['key_delay_ms'],
  },
  'growing-reply': {
    when: 'When the reply has grown to 16 KB',
    roles: ['page'],
    scripts: [[{ text: [...UPDATES, `\n\n${MARKDOWN.join('')}`, ...UPDATES], gapMs: 0 }]],
    habit: 'counts the cost',
    gives: ['update_cpu_ms', 'longest_frame_ms'],
  },
  'growing-chat': {
    when: 'After 20 earlier turns',
    roles: ['page'],
    scripts: [[{ text: UPDATES, gapMs: 0 }]],
    user: 'chats on',
    habit: 'counts the cost',
    gives: ['chat_update_cpu_ms'],
  },
} satisfies Record<string, Situation>

/** The name of a situation, as `situations` takes it. */
export type SituationName = keyof typeof situations

export const situationNames = Object.keys(situations).filter((name): name is SituationName => name in situations)

/** What the user gets on sending again after Stop. */
export const PLAIN_SCRIPT: readonly ScriptedReply[] = [{ text: FIRST }]

/** Each earlier turn of a chat that grows. */
export const EARLIER_SCRIPT: readonly ScriptedReply[] = [{ text: [MARKDOWN.slice(0, 8).join('')] }]
