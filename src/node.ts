export { forEachRecord, readRecords } from './io/records.ts'
export { loadScenario } from './io/scenario.ts'
export type { TransformFunction } from './virtual-time/run.ts'
export { measureTransform, type TransformOptions, type TransformScenario } from './virtual-time/transform.ts'
