import { loadScenario } from '../io/scenario.ts'
import { rankingText } from '../report/ranking.ts'
import { simulateMatrix } from '../simulate/matrix.ts'
import { type OutputFlags, printResults } from './output.ts'
import { withProgress } from './progress.ts'
import { axisFrom, type ScenarioFlags, scenarioFrom } from './scenario-flags.ts'

interface Flags extends ScenarioFlags, OutputFlags {
  policy?: string[]
  workload?: string[]
  engine?: string[]
  network?: string[]
}

export async function simulateCommand(flags: Flags): Promise<void> {
  const distinct = (specs: string[] | undefined): string[] | undefined => specs && [...new Set(specs)]
  const matrix = {
    policies: distinct(flags.policy),
    workloads: distinct(flags.workload)?.map((spec) => axisFrom('workload', spec)),
    engines: distinct(flags.engine)?.map((spec) => axisFrom('engine', spec)),
    networks: distinct(flags.network)?.map((spec) => axisFrom('network', spec)),
    scenario: await loadScenario(scenarioFrom(flags)),
  }
  const results = await withProgress('Simulating', (onProgress) => simulateMatrix({ ...matrix, onProgress }))
  const hint = flags.policy ? '' : '\nstreamfeel tune searches beyond these presets, paced included.'
  printResults(results, flags, (all) => rankingText(all) + hint)
}
