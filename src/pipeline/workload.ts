import type { WorkloadName, WorkloadOptions } from '../generated/scenario.ts'
import type { Random } from './random.ts'
import { Script } from './script.ts'

export type Workload = Required<Omit<WorkloadOptions, 'preset'>>

const reply = { tokens: 256, tokenBytes: 4 }

export const workloads: Record<WorkloadName, Workload> = {
  natural_text: { ...reply, wordBoundaryProbability: 0.65, punctuationProbability: 0.1 },
  code_heavy: { ...reply, wordBoundaryProbability: 0.4, punctuationProbability: 0.18 },
  subword_heavy: { ...reply, wordBoundaryProbability: 0.2, punctuationProbability: 0.04 },
}

/** Mid-word, word end and sentence end. The space at the end announces the boundary, which real tokens do not. */
const SYNTHETIC_TOKENS = ['abcd', 'abc ', 'ab. ']
const SYNTHETIC_TOKEN_CHARACTERS = 4

export function syntheticToken(endsWord: boolean, endsSentence: boolean): string {
  return SYNTHETIC_TOKENS[Number(endsWord || endsSentence) + Number(endsSentence)]
}

/** One reply. `tokens` overrides its length, for a trace that has times but no text. */
export function writeReply(workload: Workload, random: Random, tokens = workload.tokens): Script {
  const pieces: string[] = []
  for (let i = 0; i < tokens; i++) {
    const draw = random()
    pieces.push(
      syntheticToken(
        draw < workload.wordBoundaryProbability || i === tokens - 1,
        draw < workload.punctuationProbability,
      ),
    )
  }
  return new Script(pieces, { bytesPerCharacter: workload.tokenBytes / SYNTHETIC_TOKEN_CHARACTERS })
}
