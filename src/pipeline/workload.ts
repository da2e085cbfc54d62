import { chinese, code, english, german, markdown } from '../generated/passages.ts'
import type { WorkloadName, WorkloadOptions } from '../generated/scenario.ts'
import type { Effects, Random } from './random.ts'
import { Script } from './script.ts'

type Tokens = readonly string[]
type Synthetic = Required<Omit<WorkloadOptions, 'preset' | 'replies'>>
/** A reply is a run of whole paragraphs, of about `tokens` tokens. */
type Passage = { tokens: number; paragraphs: readonly Tokens[] }
type Given = { replies: readonly Tokens[] }

export type Workload = Synthetic | Passage | Given

const tokens = 256
const synthetic = { tokens, tokenBytes: 4, switchProbability: 0 }
const prose: Synthetic = { ...synthetic, wordBoundaryProbability: 0.65, punctuationProbability: 0.1 }
const codeHeavy: Synthetic = { ...synthetic, wordBoundaryProbability: 0.4, punctuationProbability: 0.18 }

export const workloads: Record<WorkloadName, Workload> = {
  natural_text: prose,
  code_heavy: codeHeavy,
  subword_heavy: { ...synthetic, wordBoundaryProbability: 0.2, punctuationProbability: 0.04 },
  mixed: { ...prose, switchProbability: 1 / 64 },
  english: { tokens, paragraphs: english },
  markdown: { tokens, paragraphs: markdown },
  code: { tokens, paragraphs: code },
  german: { tokens, paragraphs: german },
  chinese: { tokens, paragraphs: chinese },
}

const SYNTHETIC_TOKEN_CHARACTERS = 4

/** The space at its end announces the boundary, which real tokens do not. */
function syntheticToken(endsWord: boolean, endsSentence: boolean): string {
  if (endsSentence) return 'ab. '
  return endsWord ? 'abc ' : 'abcd'
}

/** Texts come round again, and finding their word boundaries is the costly part. */
const scriptsByWorkload = new WeakMap<Workload, Script[]>()

/** Reply `index`. `exactTokens` sets its length, for a trace that has times but no text. */
export function writeReply(
  workload: Workload,
  index: number,
  random: Random,
  effects: Effects,
  exactTokens?: number,
): Script {
  if ('tokenBytes' in workload) return synthesise(workload, random, effects, exactTokens)
  const parts = 'replies' in workload ? workload.replies : workload.paragraphs
  const first = index % parts.length
  if (exactTokens !== undefined) {
    return new Script(join(parts, first, (count) => count < exactTokens).slice(0, exactTokens))
  }
  const scripts = scriptsByWorkload.getOrInsert(workload, [])
  scripts[first] ??= new Script('replies' in workload ? parts[first] : excerpt(workload, first))
  return scripts[first]
}

function synthesise(workload: Synthetic, random: Random, effects: Effects, count = workload.tokens): Script {
  // oxlint-disable-next-line no-new-array -- sized once, which is quicker than growing
  const pieces = new Array<string>(count)
  const switches = workload.switchProbability > 0 ? effects('switch') : undefined
  for (let i = 0, style = workload; i < count; i++) {
    if (switches && switches() < workload.switchProbability) style = style === workload ? codeHeavy : workload
    const draw = random()
    const endsWord = draw < style.wordBoundaryProbability || i === count - 1
    pieces[i] = syntheticToken(endsWord, draw < style.punctuationProbability)
  }
  return new Script(pieces, { bytesPerCharacter: workload.tokenBytes / SYNTHETIC_TOKEN_CHARACTERS })
}

function excerpt(passage: Passage, first: number): Tokens {
  const pieces = join(
    passage.paragraphs,
    first,
    (count, next) => count === 0 || count + next.length / 2 < passage.tokens,
  )
  // Real replies do not end in white space, which would hide code that loses its last word.
  return pieces.with(pieces.length - 1, pieces[pieces.length - 1].trimEnd()).filter(Boolean)
}

function join(parts: readonly Tokens[], first: number, wants: (count: number, next: Tokens) => boolean): string[] {
  const pieces: string[] = []
  for (let i = first; wants(pieces.length, parts[i]); i = (i + 1) % parts.length) {
    for (const piece of parts[i]) pieces.push(piece)
  }
  return pieces
}
