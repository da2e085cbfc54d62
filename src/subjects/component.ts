import { StreamfeelError } from '../common/error.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import type { DialectName } from '../dialects/index.ts'
import { loadScenario } from '../io/scenario.ts'
import type { Rewrites } from '../model/delivered.ts'
import { resolveSpeaker } from '../dialects/speakers.ts'
import type { PlacedScenario } from '../simulate/placement.ts'
import { resolveStubs, type Stubs } from '../virtual-time/stubs.ts'
import { componentChat } from './code/component-chat.ts'
import type { SituationOptions } from '../situations/options.ts'
import { measureCode } from './code/measure.ts'
import type { CodeUnderTest } from './code/code-harness.ts'
import type { Subject } from './subject.ts'

/** How to show a chat component in jsdom, and make it ask. */
export interface ComponentOptions extends Pick<SituationOptions, 'situations'> {
  /** Mounts it, once for each request. It may return a function that unmounts it. */
  render(container: HTMLElement): unknown
  /** Sends one message, as by a click. */
  send(container: HTMLElement): unknown
  /** Presses Stop. Without it, the situations with Stop are not run. */
  stop?(container: HTMLElement): unknown
  /** The element that holds the reply. The last match counts. */
  selector: string
  /** The format in which its server answers any POST. Default `ai-sdk`, as for `useChat`. */
  dialect?: DialectName
  /** It shows other text than it gets, as a Markdown renderer does. */
  rewrites?: Rewrites
  /** What else it fetches, by URL, as in `{ '/api/history': [] }`. */
  stubs?: Stubs
}

const KEYS = keysOf<ComponentOptions>({
  render: true,
  send: true,
  stop: true,
  situations: true,
  selector: true,
  dialect: true,
  rewrites: true,
  stubs: true,
})
const DEFAULTS = { requests: 12, stuckRequests: 3 }

/**
 * A chat component as a client-side subject, with its throttle or typewriter. It needs a DOM, such as Vitest's
 * `environment: 'jsdom'`, and runs in virtual time with `requestAnimationFrame` on the simulated screen.
 *
 * @example component({ render: (element) => createRoot(element).render(<Chat />), send: (element) => element.querySelector('button').click(), selector: '.reply' })
 */
export function component(options: ComponentOptions): Subject<Omit<PlacedScenario, 'placement'>> {
  assertKnownKeys('component option', options, KEYS)
  const code: CodeUnderTest = {
    type: 'component',
    openChat: () => componentChat(options),
    cannot: options.stop ? {} : { stop: 'the option stop is not given' },
    dialect: undefined,
    rewrites: options.rewrites,
    stubs: resolveStubs(options.stubs),
    ownServer: resolveSpeaker(options.dialect ?? 'ai-sdk'),
  }
  return {
    async *measure(scenario = {}, { root, signal }) {
      if (typeof document === 'undefined') {
        throw new StreamfeelError(
          'unsupported',
          'component() needs a DOM. Put // @vitest-environment jsdom at the top of the file',
        )
      }
      const placed = { ...(await loadScenario(scenario, root)), placement: 'client' } as const
      yield {
        result: await measureCode(code, placed, {
          steps: undefined,
          defaults: DEFAULTS,
          signal,
          situations: { situations: options.situations },
        }),
      }
    },
  }
}
