// One message that is sent in a real page, with its paints put on this process's clock.
import { setTimeout as sleep } from 'node:timers/promises'
import type { JSHandle } from 'playwright-core'
import { type PageWatcher, placeOfReply, watchPage } from '../../browser/watch-page.ts'
import { type PaintWatcher, watchPaints } from '../../browser/watch-paints.ts'
import { median } from '../../common/averages.ts'
import { msToNs, NS_PER_MS } from '../../common/units.ts'
import type { Call } from '../../model/call.ts'
import { realClock } from '../../model/real-clock.ts'
import type { Pending, Reply, Seen, Turn } from '../../situations/harness.ts'
import { wordsIn } from '../../text/align-words.ts'
import { longestOf, recordFrom } from '../../text/from-frames.ts'
import { textOfKind } from '../../text/of-kind.ts'
import type { Controls } from './controls.ts'
import { KEYS_TYPED, type Outcome, scrollUp, type, Valve } from './habits.ts'
import type { Tab } from './tab.ts'

export interface VisitSettings {
  controls: Controls & { selector: string }
  /** What tells that the page is at work on a reply. */
  busySigns: { stop: boolean; lockedBox: boolean }
  /** The words that it shows beside a reply that goes well. */
  usualWords: ReadonlySet<string>
  signal: AbortSignal
}

const POLL_MS = 30
/** A reply that is all there is over once the page has stood still for this long. */
const QUIET_MS = 120
/** After Stop, a page has this long to take the partial reply away. */
const AFTER_STOP_MS = 500
const CLOCK_SAMPLES = 3
/** A longer reply would slow the next conversation in its tab down. */
const MAX_KEPT_CHARACTERS = 2000
/** For a selector that matches nothing, while the cost of reading the text must not be counted. */
const NOTHING = ':not(*)'

export class Visit implements Pending {
  /** The turn as the model must answer it. */
  readonly turn: Turn
  done: Promise<Reply>
  private readonly settings: VisitSettings
  private readonly valve = new Valve()
  private readonly started = Promise.withResolvers<{ tab: Tab; message: string; screenshot: string | undefined }>()
  private text = ''
  private steps = 0
  private isStopped = false

  constructor(turn: Turn, settings: VisitSettings) {
    const { valve } = this
    const countsCost = turn.habit === 'counts the cost'
    this.turn = countsCost
      ? { ...turn, respond: (speaker, call, out) => turn.respond(speaker, call, valve.around(out)) }
      : turn
    this.settings = settings
    this.done = this.started.promise.then(({ tab, message, screenshot }) => this.run(tab, message, screenshot))
  }

  /** Sends the message once the tab is ready. With a path for it, a screenshot is taken at the end. */
  start(tab: Promise<Tab>, message: string, screenshot?: string): void {
    this.started.resolve(tab.then((ready) => ({ tab: ready, message, screenshot })))
  }

  progress(): number {
    return this.steps
  }

  textSoFar(): string {
    return this.text
  }

  stop(): void {
    this.isStopped = true
  }

  read(): Promise<Reply> {
    return this.done
  }

  private get calls(): Call[] {
    return this.turn.standIn.calls
  }

  private async run(tab: Tab, message: string, screenshotPath: string | undefined): Promise<Reply> {
    const { page } = tab
    const { selector } = this.settings.controls
    const send = await tab.compose(message)
    const watcher = await page.evaluateHandle(watchPage, selector)
    const painter = await page.evaluateHandle(watchPaints, {
      selector: this.turn.habit === 'counts the cost' ? NOTHING : selector,
    })
    const originNs = await originOf(painter)
    await send()
    const outcome = await this.followHabit(tab, watcher, painter, message)
    const isWhole = await this.untilOver(tab, watcher, painter, message)
    if (this.isStopped) {
      await tab.stop(1000 * (this.turn.patience?.stopSeconds ?? 1)).catch(() => {})
      await sleep(AFTER_STOP_MS)
    }

    const { inputMs = 0, ...paints } = await painter.evaluate((own) => own.stop())
    // The user's own message may be the last match until the reply comes.
    const frames = paints.frames.map(({ atMs, text }) => ({
      atMs: Math.max(0, atMs - inputMs),
      text: text.includes(message) ? '' : text,
    }))
    const { total_ns: _, ...record } = recordFrom({ ...paints, frames })
    const { keyDelaysMs, ...measured } = await watcher.evaluate((own) => own.stop())
    const { isEndInView } = await page.evaluate(placeOfReply, selector)
    const seen: Seen = { ...measured, isEndInView, wasHidden: paints.wasHidden ?? false, ...(await outcome?.()) }
    // The browser reports only the keys that took 16 ms or more.
    if (seen.typing) {
      seen.typing.delayMs = median([
        ...keyDelaysMs,
        ...Array.from({ length: KEYS_TYPED - keyDelaysMs.length }, () => 0),
      ])
    }
    if (screenshotPath !== undefined) seen.screenshot = await tab.screenshot(screenshotPath)
    const text = this.turn.habit === 'counts the cost' ? this.text : (frames.at(-1)?.text ?? '')
    tab.needsLoad ||= !isWhole || this.isStopped || this.turn.habit !== undefined || text.length > MAX_KEPT_CHARACTERS
    return {
      record,
      // The request starts with the user's last click or key, and not with the driver's search for the button.
      sentNs: Math.min(originNs + msToNs(inputMs), this.calls.at(0)?.startNs ?? Infinity),
      text,
      mostShown: longestOf(frames),
      aside: await this.asideOf(watcher, message),
      seen,
      dialect: undefined,
      body: '',
      headers: {},
      toolCalls: [],
      hasEndSignal: false,
    }
  }

  private async followHabit(
    tab: Tab,
    watcher: JSHandle<PageWatcher>,
    painter: JSHandle<PaintWatcher>,
    message: string,
  ): Promise<Outcome | undefined> {
    const { habit } = this.turn
    if (habit === undefined || habit === 'reads on') return undefined
    const isHeld = (call: Call): boolean => call.isMain && (call.silence !== undefined || call.endNs !== undefined)
    while (!this.calls.some(isHeld) && !this.isStopped) await this.poll(painter, message)
    const { controls } = this.settings
    const resume = (): void => this.calls.forEach((call) => call.breakSilence())
    if (habit === 'scrolls up') return scrollUp(tab, controls.selector, resume)
    if (habit === 'types') return type(tab, controls, resume)
    const costsMs = await this.valve.countCosts(tab, watcher, () => this.steps++)
    return async () => ({ costsMs })
  }

  /** Waits until the page has done with the reply, and says whether it showed the model's last word. */
  private async untilOver(
    tab: Tab,
    watcher: JSHandle<PageWatcher>,
    painter: JSHandle<PaintWatcher>,
    message: string,
  ): Promise<boolean> {
    const { busySigns, controls, usualWords } = this.settings
    const { idleSeconds = 5, workSeconds = 60 } = this.turn.patience ?? {}
    const startNs = realClock.nowNs
    let changedNs = startNs
    while (!this.isStopped) {
      const { steps } = this
      await (this.turn.habit === 'counts the cost'
        ? this.pollUnwatched(tab, controls.selector)
        : this.poll(painter, message))
      if (this.steps > steps) changedNs = realClock.nowNs
      const last = this.calls.findLast(({ isMain }) => isMain)
      if (this.calls.some(({ isMain, endNs }) => isMain && endNs === undefined)) continue
      const quietMs = (realClock.nowNs - Math.max(changedNs, last?.endNs ?? startNs)) / NS_PER_MS
      if (quietMs < QUIET_MS) continue
      if ((busySigns.stop && (await tab.hasStop())) || (busySigns.lockedBox && !(await tab.canType()))) continue

      const lastWord = textOfKind(last?.completion.parts ?? [], 'text')
        .match(/\p{L}+/gu)
        ?.at(-1)
      const isAnswer = last !== undefined && !last.hasFailed && last.completion.tools.length === 0
      if (isAnswer && lastWord !== undefined && this.text.slice(-200).includes(lastWord)) return true
      const hasNotice = last?.hasFailed && wordsIn(await this.asideOf(watcher, message)).difference(usualWords).size > 0
      // A page that shows no sign of being busy may still be at work, as between retries.
      const mayBeAtWork =
        !last || ((typeof last.failure?.with === 'number' || last.completion.tools.length > 0) && !busySigns.stop)
      // Just short of the time after which the scene would take it for a hang.
      if (hasNotice || quietMs > 700 * (mayBeAtWork ? workSeconds : idleSeconds)) return false
    }
    return false
  }

  private async poll(painter: JSHandle<PaintWatcher>, message: string): Promise<void> {
    await sleep(POLL_MS, undefined, { signal: this.settings.signal })
    const { text } = await painter.evaluate((own) => own.progress())
    this.noteText(text.includes(message) ? '' : text)
  }

  private async pollUnwatched({ page }: Tab, selector: string): Promise<void> {
    await sleep(POLL_MS, undefined, { signal: this.settings.signal })
    this.noteText(
      await page.evaluate((own) => [...document.querySelectorAll<HTMLElement>(own)].at(-1)?.innerText ?? '', selector),
    )
  }

  private noteText(text: string): void {
    if (text !== this.text) this.steps++
    this.text = text
  }

  private async asideOf(watcher: JSHandle<PageWatcher>, message: string): Promise<string> {
    const said = this.calls.flatMap(({ sent }) => sent.map(({ text }) => text)).join('')
    return [...wordsIn(await watcher.evaluate((own) => own.newWords())).difference(wordsIn(`${message} ${said}`))].join(
      ' ',
    )
  }
}

/** The watcher's zero on our clock, from the quickest of a few round trips. */
async function originOf(painter: JSHandle<PaintWatcher>): Promise<number> {
  let best = { tripNs: Infinity, originNs: 0 }
  for (let i = 0; i < CLOCK_SAMPLES; i++) {
    const askedNs = realClock.nowNs
    const { nowMs } = await painter.evaluate((own) => own.progress())
    const tripNs = realClock.nowNs - askedNs
    if (tripNs < best.tripNs) best = { tripNs, originNs: askedNs + tripNs / 2 - msToNs(nowMs) }
  }
  return best.originNs
}
