import type { EngineOptions } from '../generated/scenario.ts'

/** An engine with every option filled in. */
export type Engine = Required<Omit<EngineOptions, 'preset'>>
