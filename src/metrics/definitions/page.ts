import type { MetricDefinitions } from '../definition.ts'

// A page gets the same replies on every run, so chance plays no part in what it shows of them.
const shown = {
  unit: 'count',
  nullWhen: 'only a page in front of the stand-in model is checked for this',
  isCertain: true,
} as const

/**
 * What a page shows of a reply. A renderer leaves some markup out, so these are compared with the baseline and not with
 * the model's text.
 */
export const pageMetrics = {
  words_missing: {
    ...shown,
    title: 'number of missing words',
    better: 'lower',
    meaning: "The model's words that a page does not show. A link's address counts too.",
    tolerances: { page: [{ stat: 'mean', tolerancePercent: 0, floor: 0.05 }] },
  },
  lines_shown: {
    ...shown,
    title: 'number of lines shown',
    better: 'higher',
    meaning: 'The paragraphs, list items and lines of code that a page shows. It falls when line breaks are lost.',
    tolerances: { page: [{ stat: 'mean', tolerancePercent: 10, floor: 0 }] },
  },
  markup_shown: {
    ...shown,
    title: 'amount of raw Markdown',
    better: 'lower',
    meaning: 'The marks of headings, emphasis and code that a page shows as they were written.',
    tolerances: { page: [{ stat: 'mean', tolerancePercent: 10, floor: 0.5 }] },
  },
  text_jump_px: {
    ...shown,
    title: 'distance that shown text jumps',
    better: 'lower',
    meaning: 'The furthest that a change of layout moves text of the reply that was already shown, in pixels.',
    tolerances: { page: [{ stat: 'p50', tolerancePercent: 50, floor: 60 }] },
  },
} satisfies MetricDefinitions
