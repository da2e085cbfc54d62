export { forEachRecord, readRecords } from './io/records.ts'
export { loadScenario } from './io/scenario.ts'
