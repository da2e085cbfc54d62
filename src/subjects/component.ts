import { StreamfeelError } from '../common/error.ts'
import { msToNs, NS_PER_MS } from '../common/units.ts'
import { assertKnownKeys, keysOf } from '../common/unknown-name.ts'
import type { DialectName } from '../dialects/index.ts'
import { loadScenario } from '../io/scenario.ts'
import type { Rewrites } from '../model/delivered.ts'
import { resolveSpeaker } from '../dialects/speakers.ts'
import type { StandIn } from '../model/stand-in.ts'
import { type Frame, recordFrom } from '../text/from-frames.ts'
import type { PlacedScenario } from '../simulate/placement.ts'
import { resolveStubs, type Stubs } from '../virtual-time/stubs.ts'
import { world } from '../virtual-time/world.ts'
import type { Capture } from './code/capture.ts'
import { measureCode } from './code/measure.ts'
import type { CodeUnderTest } from './code/runner.ts'
import type { Subject } from './subject.ts'

/** How to show a chat component in jsdom, and make it ask. */
export interface ComponentOptions {
  /** Mounts it, once for each request. It may return a function that unmounts it. */
  render(container: HTMLElement): unknown
  /** Sends one message, as by a click. */
  send(container: HTMLElement): unknown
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
  selector: true,
  dialect: true,
  rewrites: true,
  stubs: true,
})
const DEFAULTS = { requests: 12, stuckRequests: 3 }
/** The reply is whole once the model has ended and the page has stood still for this long. */
const QUIET_NS = msToNs(3000)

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
    run: (standIn) => watchComponent(options, standIn),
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
      yield { result: await measureCode(code, placed, { steps: undefined, defaults: DEFAULTS, signal }) }
    },
  }
}

async function watchComponent(options: ComponentOptions, standIn: StandIn): Promise<Capture> {
  const { clock } = world
  const until = (atNs: number): Promise<void> => new Promise((resolve) => clock.at(atNs, resolve))
  const container = document.body.appendChild(document.createElement('div'))
  const shownText = (): string => [...container.querySelectorAll(options.selector)].at(-1)?.textContent ?? ''
  const frames: Frame[] = []
  let changedNs = 0
  const observer = new MutationObserver(() => {
    const text = shownText()
    if (text === (frames.at(-1)?.text ?? '')) return
    // Only the last of several changes at one instant could be seen.
    if (changedNs === clock.nowNs) frames.pop()
    changedNs = clock.nowNs
    frames.push({ atMs: changedNs / NS_PER_MS, text })
  })

  const unmount = await options.render(container)
  try {
    // This lets the first render and its effects run, and takes no time.
    await until(0)
    observer.observe(container, { subtree: true, childList: true, characterData: true })
    await options.send(container)
    const quietSinceNs = (): number => Math.max(changedNs, ...standIn.calls.map(({ endNs }) => endNs ?? clock.nowNs))
    while (clock.nowNs < quietSinceNs() + QUIET_NS) await until(quietSinceNs() + QUIET_NS)
  } finally {
    observer.disconnect()
    if (typeof unmount === 'function') unmount()
    container.remove()
  }

  const { tokens, error } = recordFrom({ frames, totalMs: changedNs / NS_PER_MS })
  if (error) throw Object.assign(new Error(error), { stack: error })
  const pieces = tokens.map(({ elapsed_ns, text = '' }) => ({ atNs: Number(elapsed_ns), data: text }))
  return { pieces, closeNs: changedNs, status: 200, headers: new Headers() }
}
