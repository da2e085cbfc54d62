import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { catalogue, metricIds } from '../../src/index.ts'
import { isInRecords } from '../../src/metrics/catalogue.ts'

const squeezed = (text: string) => text.replaceAll(/ +/g, ' ')

test('every metric has its row in the manual, with its unit, its direction and its tolerances', () => {
  const [rows, gateRows] = ['metrics', 'gate'].map((page) =>
    squeezed(readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8')).split('\n'),
  )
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
    const documented = gateRows.filter((row) => row.startsWith(`| \`${id}\` |`))
    expect(documented).toEqual(cells.some(Boolean) ? [squeezed(`| \`${id}\` | ${cells.join(' | ')} |`)] : [])
  }
})

test('a timing record gives the metrics of its output and of its paints, and no others', () => {
  expect((['ttft_ms', 'spis_r', 'added_lag_ms', 'capacity'] as const).map(isInRecords)).toEqual([
    true,
    true,
    false,
    false,
  ])
})
