import { dialectNames } from '../../src/dialects/index.ts'
import { engines } from '../../src/pipeline/engine.ts'
import { networks } from '../../src/pipeline/network.ts'
import { screens } from '../../src/pipeline/render.ts'
import { workloads } from '../../src/pipeline/workload.ts'
import { exportFormats } from '../../src/report/export/formats.ts'

/** The names that --help lists. Loading the modules that own them would make every command start 35 ms later. */
export function nameSource(): string {
  const names = {
    dialects: dialectNames,
    formats: exportFormats,
    workloads: Object.keys(workloads),
    engines: Object.keys(engines),
    networks: Object.keys(networks),
    screens: Object.keys(screens),
  }
  return `export const names = ${JSON.stringify(names, null, 2)}\n`
}
