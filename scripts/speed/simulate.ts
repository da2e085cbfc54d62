import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CLI, type Figure, sideBySide } from './measure.ts'

export function* simulate(): Generator<Figure> {
  const reference = join(process.env.STREAMFEEL_CORPUS ?? '', '../reference/matrix.mjs')
  const hasReference = process.env.STREAMFEEL_CORPUS !== undefined && existsSync(reference)
  if (!hasReference) {
    console.error('No ratio for simulate: set STREAMFEEL_CORPUS to a folder that has the reference model beside it.')
  }
  for (const requests of ['200', '2000']) {
    const [ours, theirs] = sideBySide(
      3,
      [CLI, 'simulate', '--requests', requests],
      ...(hasReference ? [[reference, requests]] : []),
    )
    const isLarge = requests === '2000'
    yield {
      what: `simulate, ${requests} requests / reference model`,
      unit: 'CPU ms',
      ours: ours.cpuMs,
      theirs: theirs?.cpuMs,
    }
    if (isLarge) yield { what: 'simulate, 2000 requests', unit: 'peak MB', ours: ours.peakMb, target: 200 }
  }
  const onText = (workload: string): string[] => [CLI, 'simulate', '--requests', '2000', '--workload', workload]
  const plain = hasReference ? [['scripts/speed/reference-text.ts', dirname(reference), 'german', '2000']] : []
  const [german, chinese, plainGerman] = sideBySide(3, onText('german'), onText('chinese'), ...plain)
  const unit = 'CPU ms'
  if (plainGerman) {
    yield {
      what: 'simulate, German / reference model',
      unit,
      ours: german.cpuMs,
      theirs: plainGerman.cpuMs,
      target: 0.2,
    }
  }
  yield { what: 'simulate, Chinese / German', unit, ours: chinese.cpuMs, theirs: german.cpuMs, target: 2 }
  const [gates] = sideBySide(3, ['node_modules/vitest/vitest.mjs', 'bench', '--run'])
  yield { what: 'vitest bench, all of bench/', unit: 'wall ms', ours: gates.wallMs, target: 5000 }
  const [help, empty] = sideBySide(21, [CLI, '--help'], ['-e', ''])
  yield { what: '--help / empty Node', unit: 'wall ms', ours: help.wallMs, theirs: empty.wallMs, target: 2.5 }
}
