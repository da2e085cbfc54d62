import { sampleTrace } from '../io/scenario.ts'
import { resultsDocument } from '../metrics/document.ts'
import { exportResults } from '../report/export/formats.ts'
import { snippetFor, tuningText } from '../report/tuning.ts'
import { traceRequestsNeeded } from '../tune/requests.ts'
import { tune, type TuneOptions } from '../tune/tune.ts'
import { formatOf, type OutputFlags } from './output.ts'
import { withProgress } from './progress.ts'
import { axisFrom, type ScenarioFlags, scenarioFrom } from './scenario-flags.ts'

type Flags = ScenarioFlags &
  OutputFlags &
  Pick<TuneOptions, 'maxLagMs' | 'maxFlushes' | 'maxWireBytes' | 'placement' | 'serverPolicy'> &
  Partial<Record<'workload' | 'engine' | 'network', string>>

export async function tuneCommand(flags: Flags): Promise<void> {
  const { maxLagMs, maxFlushes, maxWireBytes, placement, serverPolicy } = flags
  const format = formatOf(flags)
  const scenario = scenarioFrom(flags)
  if (typeof scenario.trace === 'string') {
    scenario.trace = await sampleTrace(scenario.trace, traceRequestsNeeded(scenario.requests))
  }
  const axes = Object.fromEntries(
    (['workload', 'engine', 'network'] as const).map((axis) => [axis, axisFrom(axis, flags[axis]) ?? scenario[axis]]),
  )
  const tuning = await withProgress('Tuning', (onProgress) =>
    tune({ ...scenario, ...axes, maxLagMs, maxFlushes, maxWireBytes, placement, serverPolicy, onProgress }),
  )
  const { winner, frontier } = tuning
  const document = {
    ...resultsDocument(frontier),
    winner: winner?.name ?? null,
    snippet: winner && snippetFor(winner.name),
  }
  console.log(format === undefined ? tuningText(tuning) : exportResults(document, format))
  if (!winner) process.exitCode = 1
}
