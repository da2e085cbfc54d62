import { badOption } from '../common/error.ts'
import { assertKnown, keysOf } from '../common/unknown-name.ts'
import { type SituationName, situationNames } from './catalogue.ts'

/** Which situations are played. */
export interface SituationOptions {
  /** Plays only these, such as `['stop', 'cut-off']`. Default all. */
  situations?: readonly SituationName[]
  /** Your app's tools that situations may call, or `'all'`. They really run. Those in `steps` are always allowed. */
  tools?: readonly string[] | 'all'
}

export const SITUATION_KEYS = keysOf<SituationOptions>({ situations: true, tools: true })

/** Lets a command replay one situation without a change to the code. */
const REPLAY_VARIABLE = 'STREAMFEEL_SITUATIONS'

export function isReplay(): boolean {
  return Boolean(process.env[REPLAY_VARIABLE])
}

export function chosenSituations({ situations, tools = [] }: SituationOptions): SituationName[] {
  if (tools !== 'all' && !Array.isArray(tools)) {
    throw badOption("tools is a list of names, such as ['search'], or 'all'")
  }
  const chosen: readonly string[] = process.env[REPLAY_VARIABLE]?.match(/[^,\s]+/g) ?? situations ?? situationNames
  if (!Array.isArray(chosen)) throw badOption("situations is a list of names, such as ['stop', 'cut-off']")
  for (const name of chosen) assertKnown('situation', name, situationNames)
  return situationNames.filter((name) => chosen.includes(name))
}
