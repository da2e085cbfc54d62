import type { MetricDefinitions } from '../definition.ts'

// A page gets the same replies on every run, so chance plays no part in what it shows of them.
const shown = {
  better: 'higher',
  nullWhen: 'only a page in front of the stand-in model is checked for this',
  isCertain: true,
} as const

/**
 * What a page shows of a reply. A renderer leaves some markup out, so these are compared with the baseline and not with
 * the model's text.
 */
export const pageMetrics = {
  words_shown: {
    ...shown,
    title: 'number of words shown',
    unit: 'count',
    meaning: "How many of the model's words a page shows.",
    tolerances: { page: [{ stat: 'mean', tolerancePercent: 0, floor: 0.25 }] },
  },
  lines_shown: {
    ...shown,
    title: 'number of lines shown',
    unit: 'count',
    meaning: 'The paragraphs, list items and lines of code that a page shows. It falls when line breaks are lost.',
    tolerances: { page: [{ stat: 'mean', tolerancePercent: 10, floor: 0 }] },
  },
} satisfies MetricDefinitions
