// Times the built package beside its alternatives. Arguments name the suites to run; the default is all.
import { mkdirSync } from 'node:fs'
import { analyze } from './speed/analyze.ts'
import type { Figure } from './speed/measure.ts'
import { paced } from './speed/paced.ts'
import { probe } from './speed/probe.ts'
import { scale } from './speed/scale.ts'
import { simulate } from './speed/simulate.ts'
import { stream } from './speed/stream.ts'
import { transform } from './speed/transform.ts'

const SUITES: Record<string, () => Iterable<Figure> | AsyncIterable<Figure>> = {
  simulate,
  transform,
  analyze,
  probe,
  stream,
  paced,
  scale,
}

const show = (value: number | undefined): string => (value === undefined ? '' : String(Number(value.toPrecision(3))))
const print = (what: string, ...cells: string[]): void =>
  console.log(what.padEnd(62) + cells.map((cell) => cell.padStart(10)).join(''))

mkdirSync('.cache/speed', { recursive: true })
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES)
print('', 'ours', 'theirs', 'ratio', 'at most')
for (const name of names) {
  if (!(name in SUITES)) throw new Error(`No suite is named ${name}. Known: ${Object.keys(SUITES).join(', ')}.`)
  for await (const { what, unit, ours, theirs, target } of SUITES[name]()) {
    const ratio = theirs === undefined ? undefined : ours / theirs
    const isMet = (ratio ?? ours) <= Number(target)
    const verdict = isMet ? 'met' : 'MISSED'
    print(`${what} (${unit})`, show(ours), show(theirs), show(ratio), show(target), target === undefined ? '' : verdict)
  }
}
