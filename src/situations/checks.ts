// Plays every situation through a subject, and says what came of each.
import { messageOf, StreamfeelError } from '../common/error.ts'
import type { FoundFault, SituationCheck } from '../generated/results.ts'
import { faultKey } from '../gate/faults.ts'
import type { Step } from '../model/steps.ts'
import { CLIENT_TOOLS, type Known, knownFrom, scriptsOf } from './cast.ts'
import { type SituationName, situations } from './catalogue.ts'
import { toolThatRefusedExample } from './faults/tool-failed.ts'
import type { Harness, Patience } from './harness.ts'
import { faultsIn, isTimed } from './judge.ts'
import { metricsOf } from './measures.ts'
import { chosenSituations, type SituationOptions } from './options.ts'
import { play } from './play.ts'
import type { ScriptedReply, Situation } from './situation.ts'
import type { Transcript } from './transcript.ts'

export interface CheckSettings extends SituationOptions {
  steps?: readonly Step[]
  /** As the timed requests found that the subject needs. */
  takesAnyCall: boolean
  signal?: AbortSignal
}

export interface Checked {
  checks: SituationCheck[]
  metrics: Record<string, number>
  notes: string[]
}

/** A situation, with a transcript for each of its scripts, or why it has none. */
interface Played {
  name: SituationName
  transcripts: Transcript[]
  why?: string
}

export async function checkSituations(harness: Harness, settings: CheckSettings): Promise<Checked> {
  const names = chosenSituations(settings).filter((name) => situationOf(name).roles?.includes(harness.role) ?? true)
  if (names.length === 0) return { checks: [], metrics: {}, notes: [] }
  const { plain } = situations
  const first = await new Player(harness, settings).playScript(plain, plain.scripts[0], harness.patience)
  const known = knownFrom(first.exchanges[0], harness, settings)
  const player = new Player(harness, settings, known)
  const playFirst = async (name: SituationName): Promise<Played> =>
    name === 'plain' ? { name, transcripts: [first] } : player.playSituation(name, harness.patience)

  const { secondPatience } = harness
  const suspects = await player.each(names, playFirst)
  const played = secondPatience ? await player.confirmed(suspects, secondPatience) : suspects
  return {
    checks: played.map((one) => player.checkOf(one)),
    metrics: metricsOf(played.flatMap(({ transcripts }) => transcripts)),
    notes: [noteOnTools(known, settings)].filter((note) => note !== undefined),
  }
}

function situationOf(name: SituationName): Situation {
  return situations[name]
}

class Player {
  private readonly harness: Harness
  private readonly settings: CheckSettings
  private readonly known: Known | undefined

  constructor(harness: Harness, settings: CheckSettings, known?: Known) {
    this.harness = harness
    this.settings = settings
    this.known = known
  }

  each<Item, T>(items: readonly Item[], action: (item: Item) => Promise<T>): Promise<T[]> {
    return this.harness.canOverlap ? Promise.all(items.map(action)) : Array.fromAsync(items, action)
  }

  playScript(situation: Situation, script: readonly ScriptedReply[], patience: Patience): Promise<Transcript> {
    const { harness, known, settings } = this
    settings.signal?.throwIfAborted()
    const tools = situation.needs?.includes('callTools') ? CLIENT_TOOLS : undefined
    return play(harness, {
      situation,
      script,
      patience,
      ask: harness.role === 'relay' ? { wantsReasoning: true, tools, ...situation.ask } : {},
      canInterleave: known?.call?.speaker?.can.interleaveTools ?? false,
      takesAnyCall: settings.takesAnyCall || harness.role === 'relay',
      usual: known?.reply,
    })
  }

  async playSituation(name: SituationName, patience: Patience): Promise<Played> {
    const situation = situationOf(name)
    const scripts = this.known ? scriptsOf(situation, this.harness, this.known) : []
    if (!Array.isArray(scripts)) return { name, transcripts: [], why: scripts.why }
    try {
      const transcripts = await this.each(scripts, (script) => this.playScript(situation, script, patience))
      const refused = transcripts.map((one, i) => toolThatRefusedExample(one, scripts[i])).find(Boolean)
      if (!refused) return { name, transcripts }
      return { name, transcripts: [], why: `${refused} refuses an example of its schema, and needs an input in steps` }
    } catch (error) {
      // Such as a tool that waits for a server without a stub.
      if (error instanceof StreamfeelError && error.code === 'bad_transform') {
        return { name, transcripts: [], why: messageOf(error).replaceAll(/\s+/g, ' ') }
      }
      throw error
    }
  }

  /** Plays each suspect again, alone. One whose faults are known to be true by then is spared that. */
  async confirmed(suspects: readonly Played[], patience: Patience): Promise<Played[]> {
    const sure = new Set<string>()
    return Array.fromAsync(suspects, async (suspect) => {
      if (this.faultsOf(suspect).every((fault) => sure.has(faultKey(fault)))) return suspect
      const again = await this.playSituation(suspect.name, patience)
      // What a plain reply has, every reply has. Otherwise, only a fault that load cannot cause is sure elsewhere too.
      for (const fault of this.faultsOf(again)) {
        if (suspect.name === 'plain' || !isTimed(fault)) sure.add(faultKey(fault))
      }
      return again
    })
  }

  checkOf(played: Played): SituationCheck {
    const { name: situation, why } = played
    if (why !== undefined) return { situation, status: 'not_run', why }
    const faults = this.faultsOf(played)
    return faults.length > 0 ? { situation, status: 'failed', faults } : { situation, status: 'passed' }
  }

  private faultsOf({ transcripts }: Played): FoundFault[] {
    const all = transcripts.flatMap(faultsIn)
    return Array.from(Map.groupBy(all, faultKey).values(), ([first]) => first)
  }
}

function noteOnTools({ offered, allowed }: Known, { tools = [] }: CheckSettings): string | undefined {
  const unknown = tools === 'all' ? [] : tools.filter((name) => !allowed.some((tool) => tool.name === name))
  if (unknown.length > 0) {
    const names = offered.map(({ name }) => name).join(', ') || 'none'
    throw new StreamfeelError('bad_option', `tools names ${unknown.join(', ')}, but the model is offered ${names}`)
  }
  const uncalled = offered.map(({ name }) => name).filter((name) => !allowed.some((tool) => tool.name === name))
  if (uncalled.length === 0) return undefined
  return `These tools were offered and not called: ${uncalled.join(', ')}. Name those that are safe to run in the option tools.`
}
