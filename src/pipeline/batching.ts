import { msToNs } from '../common/units.ts'
import type { Engine } from './engine-settings.ts'
import { type Random, randomExponential, randomInteger } from './random.ts'

/** The measured request comes after this many replies' worth of load, when the engine has settled. */
const WARM_UP_REPLIES = 3

/**
 * Writes when each token of one request exists, in a continuously batched engine. A step decodes a token for every
 * running request and takes in a chunk of waiting prompts, so load slows it and a prefill stalls it. Each request gets
 * a world of its own, so that it depends on no other that is measured.
 */
export function generateUnderLoad(engine: Engine, promptTokens: number, atNs: Float64Array, random: Random): void {
  const { arrivalsPerSecond: rate, firstTokenMs } = engine
  const replyTokens = atNs.length
  const users = engine.otherUsers + 1
  const warmUp =
    rate > 0
      ? Math.ceil((WARM_UP_REPLIES * replyTokens * (engine.tokenMs + engine.perBatchMs) * rate) / 1000)
      : WARM_UP_REPLIES * users
  const measured = warmUp + randomInteger(random, 0, users - 1)
  const promptOf = (request: number): number =>
    request === measured ? promptTokens : randomInteger(random, engine.minPromptTokens, engine.maxPromptTokens)
  // By request, in order of arrival. All replies are as long, so they end in that order too.
  const sentMs: number[] = Array.from({ length: users }, () => 0)
  /** For each request that has begun to decode: the step that gives its last token. */
  const lastStep: number[] = []
  let nowMs = 0
  let step = 0
  let finished = 0
  let written = 0
  let promptLeft = promptOf(0)

  while (written < replyTokens) {
    const running = lastStep.length - finished
    const readyMs = (): number => (sentMs[lastStep.length] ?? Infinity) + firstTokenMs
    if (running === 0) nowMs = Math.max(nowMs, readyMs())
    // The step takes in waiting prompts, as far as its budget of tokens goes.
    let budget = engine.prefillChunkTokens
    while (budget > 0 && readyMs() <= nowMs && lastStep.length - finished < engine.maxBatchRequests) {
      const taken = Math.min(budget, promptLeft)
      budget -= taken
      promptLeft -= taken
      if (promptLeft > 0) break
      lastStep.push(step + replyTokens - 1)
      promptLeft = promptOf(lastStep.length)
      if (rate > 0) sentMs.push(sentMs[sentMs.length - 1] + (1000 / rate) * randomExponential(random))
    }
    nowMs += engine.perPromptTokenMs * (engine.prefillChunkTokens - budget)
    if (running > 0) nowMs += engine.tokenMs + engine.perBatchMs * (engine.batchSize + running - 1)
    if (lastStep.length > measured) atNs[written++] = msToNs(nowMs - sentMs[measured])
    while (lastStep[finished] === step) {
      finished++
      // Without a rate, each user asks again as soon as their reply ends.
      if (rate === 0) sentMs.push(nowMs)
    }
    step++
  }
}
