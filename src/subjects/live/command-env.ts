// The environment of the user's start command, and the secrets in it.
import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'

const DUMMY_KEY = 'streamfeel-dummy-key'
/** Each is set even where it is absent, because a variable that is set also keeps the one in a `.env` file out. */
const PROVIDER_KEYS = [
  'AI_GATEWAY_API_KEY',
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'AZURE_API_KEY',
  'AZURE_OPENAI_API_KEY',
  'CEREBRAS_API_KEY',
  'CO_API_KEY',
  'COHERE_API_KEY',
  'DEEPINFRA_API_KEY',
  'DEEPSEEK_API_KEY',
  'FIREWORKS_API_KEY',
  'GEMINI_API_KEY',
  'GOOGLE_API_KEY',
  'GOOGLE_GENERATIVE_AI_API_KEY',
  'GROQ_API_KEY',
  'MISTRAL_API_KEY',
  'OPENAI_API_KEY',
  'OPENROUTER_API_KEY',
  'PERPLEXITY_API_KEY',
  'TOGETHER_AI_API_KEY',
  'TOGETHER_API_KEY',
  'XAI_API_KEY',
]

/** What Vitest sets for its tests. Apps read several of these names, and must run as they do from a shell. */
const VITEST_VALUES: Record<string, readonly string[]> = {
  VITEST: ['true'],
  TEST: ['true'],
  NODE_ENV: ['test'],
  MODE: ['test', 'benchmark'],
  BASE_URL: ['/'],
  DEV: ['1'],
  PROD: [''],
  SSR: ['1'],
}

const SECRET_NAME = /KEY|TOKEN|SECRET|PASS|_PWD|CREDENTIAL/i
/** The value of a switch, such as `TOKENIZERS_PARALLELISM`. */
const SETTING = /^(?:.{0,2}|true|false|yes|off)$/i
const ASSIGNMENT = /(\w+)=(?:"([^"]*)"|'([^']*)'|([^\s;&|]+))/g

export function commandEnv(upstreamUrl: string): NodeJS.ProcessEnv {
  const own = Object.entries(process.env).filter(
    ([name, value = '']) => !(process.env.VITEST && VITEST_VALUES[name]?.includes(value)),
  )
  return {
    ...Object.fromEntries(own),
    // An app that calls a real provider all the same is refused there, and spends nothing.
    ...Object.fromEntries(PROVIDER_KEYS.map((name) => [name, DUMMY_KEY])),
    STREAMFEEL_UPSTREAM_URL: upstreamUrl,
    // OpenAI's and Anthropic's SDKs read these, so an unchanged app on either calls the stand-in.
    OPENAI_BASE_URL: `${upstreamUrl}/v1`,
    ANTHROPIC_BASE_URL: upstreamUrl,
  }
}

/** The secrets that the command may print: those of the environment, of its own text and of `.env` files. */
export function secretsOf(command: string, cwd: string): string[] {
  const files = globSync('.env*', { cwd })
    .map((name) => join(cwd, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
  const variables = [
    ...Object.entries(process.env),
    ...command.matchAll(ASSIGNMENT).map(([, name, ...values]) => [name, values.join('')]),
    ...files.flatMap((path) => Object.entries(parseEnv(readFileSync(path, 'utf8')))),
  ]
  return variables
    .map(([name = '', value = '']) => URL.parse(value)?.password || (SECRET_NAME.test(name) ? value : ''))
    .filter((secret) => !SETTING.test(secret))
}
