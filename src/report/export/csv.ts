import type { ResultsDocument } from '../../generated/results.ts'
import { SUMMARY_STATISTICS } from '../../metrics/definition.ts'
import { fullName } from '../../metrics/labels.ts'
import { catalogue, metricIds } from '../../metrics/catalogue.ts'

const STATISTICS = ['n', ...SUMMARY_STATISTICS] as const

/** One row for each result and metric. A null metric has empty cells. */
export function csv({ results }: ResultsDocument): string {
  const labels = [...new Set(results.flatMap((result) => Object.keys(result.labels)))]
  const head = [
    'name',
    ...labels.map((label) => `label_${label}`),
    'requests',
    'failed',
    'metric',
    'unit',
    ...STATISTICS,
    'ci95_low',
    'ci95_high',
  ]
  const rows = results.flatMap((result) =>
    metricIds.map((id) => {
      const summary = result.metrics[id]
      const figures = [...STATISTICS.map((key) => summary?.[key]), summary?.ci95?.[0], summary?.ci95?.[1]]
      return [
        fullName(result),
        ...labels.map((label) => result.labels[label]),
        result.requests,
        result.failed,
        id,
        catalogue[id].unit,
        ...figures,
      ]
    }),
  )
  return [head, ...rows].map((row) => row.map(cell).join(',')).join('\n')
}

function cell(value: string | number | undefined): string {
  if (typeof value !== 'string') return String(value ?? '')
  // A spreadsheet would run these as formulas, and a terminal would act on control characters.
  const text = value.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll(/[^\P{Cc}\n\r\t]/gu, '\ufffd')
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}
