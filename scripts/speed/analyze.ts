import { appendFileSync, rmSync, writeFileSync } from 'node:fs'
import { chinese, code, english } from '../../src/generated/passages.ts'
import { randomStream } from '../../src/pipeline/random.ts'
import { CLI, type Figure, node, sideBySide } from './measure.ts'

const FILE = '.cache/speed/records.jsonl'
const BARE = `for (const line of require('fs').readFileSync('${FILE}', 'utf8').split('\\n')) if (line) JSON.parse(line)`

/** Replies of 100 to 400 tokens, each from its own place in the text. */
export function writeRecords(megabytes: number, tokens?: readonly string[]): string {
  const random = randomStream(1, megabytes, 'records')
  writeFileSync(FILE, '')
  for (let characters = 0; characters < megabytes * 1e6;) {
    const from = Math.floor(random() * 1000)
    let elapsedNs = 2e8
    const arrivals = Array.from({ length: 100 + Math.floor(300 * random()) }, (_, index) => ({
      index,
      elapsed_ns: (elapsedNs += Math.round(1e7 + 3e7 * random())),
      text: tokens?.[(from + index) % tokens.length],
    }))
    const line = `${JSON.stringify({ tokens: arrivals })}\n`
    appendFileSync(FILE, line)
    characters += line.length
  }
  return FILE
}

export function* analyze(): Generator<Figure> {
  const texts = { 'no text': undefined, English: english.flat(), code: code.flat(), Chinese: chinese.flat() }
  for (const megabytes of [10, 100]) {
    for (const [name, tokens] of Object.entries(texts)) {
      writeRecords(megabytes, tokens)
      const [ours, theirs] = sideBySide(3, [CLI, 'analyze', FILE], ['-e', BARE])
      yield {
        what: `analyze ${megabytes} MB, ${name} / read and JSON.parse`,
        unit: 'CPU ms',
        ours: ours.cpuMs,
        theirs: theirs.cpuMs,
        target: tokens ? 5 : 2.5,
      }
    }
  }
  writeRecords(1000)
  yield { what: 'analyze 1 GB, no text', unit: 'peak MB', ours: node([CLI, 'analyze', FILE]).peakMb, target: 500 }
  rmSync(FILE)
}
