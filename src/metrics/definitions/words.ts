import { type MetricDefinitions, NO_WORDS } from '../definition.ts'

const share = { unit: 'ratio', nullWhen: NO_WORDS } as const

/** Whether text is cut between words or inside them. */
export const wordMetrics = {
  boundary_fraction: {
    ...share,
    title: 'share of flushes that end on a word',
    better: 'higher',
    meaning: 'Share of flushes that end on a word boundary. Flushes at one instant count as one.',
    ofScreen({ timeline: { reply, releases } }) {
      const { words } = reply.script
      if (!words) return NaN
      const { count, atNs, end } = releases
      let instants = 1
      let onBoundary = words.at(end[count - 1])
      for (let i = 0; i < count - 1; i++) {
        if (atNs[i] === atNs[i + 1]) continue
        instants++
        onBoundary += words.at(end[i])
      }
      return onBoundary / instants
    },
  },
  midword_fraction: {
    ...share,
    title: 'share of paints that end inside a word',
    better: 'lower',
    meaning: 'Share of paints that end inside a word.',
    ofScreen: ({ timeline: { reply, paints } }) =>
      1 - (reply.script.words?.count(paints.end, paints.count) ?? NaN) / paints.count,
  },
} satisfies MetricDefinitions
