// The plain reference model on real text, for the same policies, engines and networks: FOLDER WORKLOAD REQUESTS.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Json } from '../../src/dialects/dialect.ts'
import { workloads as allWorkloads, writeReply } from '../../src/pipeline/workload.ts'

const [folder, workload, requests] = process.argv.slice(2)
const [model, scores]: Json[] = await Promise.all(
  ['model.mjs', 'score.mjs'].map((name) => import(pathToFileURL(join(folder, name)).href)),
)
const workloads: Json = allWorkloads
let total = 0
for (const batch of Object.values(model.engines)) {
  for (let i = 0; i < Number(requests); i++) {
    const texts: Json[] = model.fromText(
      writeReply(workloads[workload], i, Math.random, () => Math.random).pieces.map((text) => ({ text })),
    )
    const timed = model.generate(model.workloads.natural_text, batch, Math.random, texts.length)
    const tokens = timed.tokens.map((token: Json, at: number) => ({
      ...token,
      boundary: texts[at].boundary,
      hasWord: texts[at].hasWord,
      bytes: texts[at].bytes,
    }))
    for (const network of Object.values(model.networks)) {
      for (const policy of Object.values(model.policies)) {
        const flushes = model.flush(tokens, policy)
        total += scores.measureV2(
          tokens,
          flushes,
          model.render(model.transport(tokens, flushes, network), timed.phase),
        ).spis_r
      }
    }
  }
}
if (!(total > 0)) throw new Error('the reference gave no score')
