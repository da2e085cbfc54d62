// First, so that virtual time has taken hold before anything else loads.
import './virtual-time/install.ts'

export type { GroupOptions } from './analyze/groups.ts'
export { forEachRecord, type OnProgress, readRecords } from './io/records.ts'
export { analyzeFile, readResults } from './io/results.ts'
export { loadScenario } from './io/scenario.ts'
export type { ReportRow } from './report/html/data.ts'
export { htmlReport } from './report/html/report.ts'
export { gate, GateError, type GateOptions, type GateReport } from './subjects/gate.ts'
export * from './subjects/index.ts'
export { measureTransform } from './subjects/transform.ts'
