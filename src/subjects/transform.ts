import { badOption } from '../common/error.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import { type DialectInput, resolveDialect } from '../dialects/index.ts'
import type { Result } from '../generated/results.ts'
import { loadScenario } from '../io/scenario.ts'
import type { Step } from '../model/steps.ts'
import type { Rewrites } from '../model/delivered.ts'
import { tokenStream } from '../model/tokens.ts'
import type { PlacedScenario } from '../simulate/placement.ts'
import { resolveStubs, type Stubs } from '../virtual-time/stubs.ts'
import { measureCode } from './code/measure.ts'
import type { CodeUnderTest } from './code/code-harness.ts'
import type { Subject, SubjectContext } from './subject.ts'

/**
 * What a transform may give: a web stream, a Node stream or an async generator of strings or bytes, or a `Response`.
 */
export type TransformOutput = AsyncIterable<string | Uint8Array> | Response

/** The code under test. It is called once for each request, and the model starts when `tokens` is first read. */
export type TransformFunction = (tokens: ReadableStream<string>) => TransformOutput | Promise<TransformOutput>

/** How to read what your code gives, and what the model gives it. */
export interface TransformOptions {
  /** The code changes text on purpose. A function from the whole input to the whole output still catches lost text. */
  rewrites?: Rewrites
  /** The format of the code's own output. Plain text and the built-in dialects are recognised without it. */
  dialect?: DialectInput
  /** The model's replies, one for each step of an agent's loop. Default: one reply of text. */
  steps?: readonly Step[]
  /** Other servers that the code calls, by URL, as in `{ 'https://search.example/*': () => delay('search', 120, []) }`. */
  stubs?: Stubs
}

export const TRANSFORM_KEYS = keysOf<TransformOptions>({ rewrites: true, dialect: true, steps: true, stubs: true })

const DEFAULTS = { requests: 100, stuckRequests: 32 }

/**
 * Your own streaming code as a subject. It runs against the stand-in model, in virtual time.
 *
 * @example transform((tokens) => tokens.pipeThrough(myBatcher()))
 */
export function transform(code: TransformFunction, options?: TransformOptions): Subject<PlacedScenario> {
  return {
    async *measure(scenario = {}, context) {
      yield { result: await measureWith(code, await loadScenario(scenario, context.root), options, context) }
    },
  }
}

/** Measures a transform without a gate. */
export function measureTransform(
  code: TransformFunction,
  scenario: PlacedScenario = {},
  options?: TransformOptions,
  signal?: AbortSignal,
): Promise<Result> {
  return measureWith(code, scenario, options, { signal })
}

async function measureWith(
  code: TransformFunction,
  scenario: PlacedScenario,
  options: TransformOptions = {},
  { signal }: Partial<SubjectContext>,
): Promise<Result> {
  if (typeof code !== 'function') {
    throw badOption('transform() takes a function, as in transform((tokens) => tokens.pipeThrough(mine()))')
  }
  assertKnownKeys('transform option', options, TRANSFORM_KEYS)
  const underTest: CodeUnderTest = {
    type: 'transform',
    openChat: () => ({ send: async ({ standIn }, into, left) => into.read(await code(tokenStream(standIn)), left) }),
    dialect: options.dialect === undefined ? undefined : resolveDialect(options.dialect),
    rewrites: options.rewrites,
    stubs: resolveStubs(options.stubs),
  }
  return measureCode(underTest, scenario, { steps: options.steps, defaults: DEFAULTS, signal })
}
