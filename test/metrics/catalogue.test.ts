import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { catalogue, metricIds } from '../../src/index.ts'

test('every metric has its row in the manual, with its unit, its direction and how the gate holds it', () => {
  const manual = ['metrics', 'gate'].map((page) =>
    readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'),
  )
  const rows = manual.flatMap((page) => page.split('\n')).map((line) => line.replaceAll(/ +/g, ' '))
  for (const id of metricIds) {
    const { title, meaning, unit, better, tolerances, nullWhen } = catalogue[id]
    expect(rows).toContain(`| \`${id}\` | ${unit}, ${better} | ${meaning} |`)
    expect([title.length > 3, nullWhen.length > 3], id).toEqual([true, true])
    const cells = (['policy', 'code', 'traffic', 'gateway', 'page', 'capacity'] as const).map((group) =>
      (tolerances?.[group] ?? [])
        .map(
          ({ stat, tolerancePercent, floor }) =>
            `${stat} ${[tolerancePercent && `${tolerancePercent}%`, floor].filter(Boolean).join(' or ')}`,
        )
        .join(', '),
    )
    expect(rows.includes(`| \`${id}\` | ${cells.join(' | ')} |`.replaceAll(/ +/g, ' ')), id).toBe(cells.some(Boolean))
  }
})
