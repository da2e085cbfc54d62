import { generate } from '../pipeline/engine.ts'
import { Events } from '../pipeline/events.ts'
import type { Payload } from '../pipeline/network.ts'
import { type Effects, type Random, randomInteger, randomNormals, randomStream } from '../pipeline/random.ts'
import type { Reply, Output } from '../pipeline/recorded.ts'
import { writeReply } from '../pipeline/workload.ts'
import type { Conditions } from './scenario.ts'

/** Everything about a request that no policy can change. */
export interface SimulatedRequest extends Reply, Payload {
  index: number
  output: Output
  /** Where the client's frames fall, as a fraction of one. */
  framePhase: number
}

/** Request `index` of a scenario. It depends on nothing else that ran. */
export function makeRequest(conditions: Conditions, index: number): SimulatedRequest {
  const random = (effect: string): Random => randomStream(conditions.seed, index, effect)
  const base = random('request')
  const framePhase = base()
  const promptTokens = randomInteger(base, conditions.engine.minPromptTokens, conditions.engine.maxPromptTokens)
  const { script, tokens, output } = conditions.trace
    ? replay(conditions, conditions.trace.requests[index % conditions.trace.requests.length], index, base, random)
    : synthesise(conditions, index, promptTokens, base, random)
  const jitter = randomNormals(base, tokens.count)
  return { index, script, tokens, output, jitter, framePhase, random }
}

const TYPICAL_CANDIDATES = 9

/** The one that results keep for replay. It depends on the scenario alone, so all policies show the same reply. */
export function typicalRequest(conditions: Conditions): SimulatedRequest {
  const count = Math.min(conditions.requests, TYPICAL_CANDIDATES)
  // A trace starts with its warm-up, so the candidates are spread over the run.
  const candidates = Array.from({ length: count }, (_, i) =>
    makeRequest(conditions, Math.floor((i * conditions.requests) / count)),
  )
  return candidates.toSorted((a, b) => a.tokens.atNs[0] - b.tokens.atNs[0])[count >> 1]
}

type Generated = Reply & { output: Output }

function synthesise(
  { workload, engine }: Conditions,
  index: number,
  promptTokens: number,
  base: Random,
  random: Effects,
): Generated {
  const script = writeReply(workload, index, base, random)
  const count = script.pieces.length
  const atNs = generate(engine, promptTokens, count, random)
  return {
    script,
    tokens: new Events(atNs, script.ends, count),
    output: { atNs, firstTextNs: atNs[0], tokens: count, decode: { fromNs: atNs[0], tokens: count - 1 } },
  }
}

function replay(
  { workload }: Conditions,
  { output, reply }: { output: Output; reply: Reply },
  index: number,
  base: Random,
  random: Effects,
): Generated {
  if (reply.script.words) return { ...reply, output }
  // An arrival that held several tokens becomes that many, at one time.
  const { tokensBefore } = reply.script
  const count = Math.round(tokensBefore[reply.tokens.count])
  const atNs = new Float64Array(count)
  for (let i = 0; i < reply.tokens.count; i++) {
    atNs.fill(reply.tokens.atNs[i], Math.round(tokensBefore[i]), Math.round(tokensBefore[i + 1]))
  }
  const script = writeReply(workload, index, base, random, count)
  return { script, tokens: new Events(atNs, script.ends, count), output }
}
