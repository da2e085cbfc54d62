import { resultsDocument } from '../metrics/document.ts'
import { rankingText } from '../report/ranking.ts'
import { simulateMatrix } from '../simulate/matrix.ts'
import { progress } from './progress.ts'
import { axisFrom, type ScenarioFlags, scenarioFrom } from './scenario-flags.ts'

interface Flags extends ScenarioFlags {
  policy?: string[]
  workload?: string[]
  engine?: string[]
  network?: string[]
  json?: boolean
}

export async function simulateCommand(flags: Flags): Promise<void> {
  const distinct = (specs: string[] | undefined): string[] | undefined => specs && [...new Set(specs)]
  const bar = progress('Simulating')
  const results = simulateMatrix({
    policies: distinct(flags.policy),
    workloads: distinct(flags.workload)?.map((spec) => axisFrom('workload', spec)),
    engines: distinct(flags.engine)?.map((spec) => axisFrom('engine', spec)),
    networks: distinct(flags.network)?.map((spec) => axisFrom('network', spec)),
    scenario: await scenarioFrom(flags),
    onProgress: bar.update,
  })
  bar.done()
  console.log(flags.json ? JSON.stringify(resultsDocument(results), null, 2) : rankingText(results))
}
