// The harness of a real page, in front of the stand-in model. Each conversation has a tab to itself.
import type { Page } from 'playwright-core'
import type { Conversation } from '../../model/conversation.ts'
import { realClock } from '../../model/real-clock.ts'
import type { Harness, Patience, Send, Turn } from '../../situations/harness.ts'
import { realPatience } from '../live/patience.ts'
import type { Switchboard } from '../live/switchboard.ts'
import type { Explored } from './explore.ts'
import { Tab } from './tab.ts'
import { Visit } from './visit.ts'

export interface PageSettings {
  url: string | undefined
  prompt: string
  rewrites: boolean
  cpuSlowdown: number
  silenceSeconds: number | undefined
  screenshotPathOf(this: void, name: string): string
  signal: AbortSignal
}

/** Situations mostly wait, so more tabs than cores still save time. */
const MAX_TABS = 5

export class PageHarness implements Harness, AsyncDisposable {
  readonly role = 'page'
  readonly clock = realClock
  readonly patience: Patience
  readonly secondPatience: Patience
  readonly rewrites: boolean
  readonly cannot: Harness['cannot']
  readonly canOverlap: boolean
  private readonly settings: PageSettings
  private readonly explored: Explored
  private readonly switchboard: Switchboard
  private readonly firstPage: Page
  private readonly opened = new AsyncDisposableStack()
  private readonly idleTabs: Tab[]
  private readonly waiting: ((tab: Tab) => void)[] = []
  private tabCount = 1
  private screenshots = 0

  constructor(first: Tab, explored: Explored, switchboard: Switchboard, settings: PageSettings) {
    const { controls, busySigns, hasTextBox } = explored
    const { patience, secondPatience } = realPatience(settings.silenceSeconds)
    // A page may have to load first.
    this.patience = { ...patience, pauseSeconds: 2, idleSeconds: 3, workSeconds: 20 }
    this.secondPatience = secondPatience
    this.settings = settings
    this.explored = explored
    this.switchboard = switchboard
    this.firstPage = first.page
    this.idleTabs = [first]
    this.rewrites = settings.rewrites
    // The user's own functions may hold on to their page.
    const isOwnPageOnly =
      controls.send !== undefined || typeof controls.stop === 'function' || settings.url === undefined
    this.canOverlap = switchboard.keepsMarkers && !isOwnPageOnly && first.page.context().browser() !== null
    this.cannot = {
      stop: busySigns.stop || controls.stop ? undefined : 'no Stop button was found, and the option stop is not given',
      type: hasTextBox ? undefined : 'the page has no text box',
      haveTwoUsers: this.canOverlap ? undefined : 'only one tab can be used',
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.opened.disposeAsync()
  }

  newConversation(): Conversation {
    return this.switchboard.newConversation()
  }

  async converse<T>(scene: (send: Send) => Promise<T>): Promise<{ value: T }> {
    const tab = await this.takeTab()
    await using lines = new AsyncDisposableStack()
    /** By user: the tab, once it has done with that user's last message. */
    const tabs = new Map<number, Promise<Tab>>()
    const visits: Visit[] = []
    const send = (turn: Turn): Visit => {
      const visit = new Visit(turn, { ...this.explored, signal: this.settings.signal })
      const { marker } = lines.use(this.switchboard.connect(visit.turn))
      const ready =
        tabs.get(turn.user) ??
        (turn.user === 0 ? this.loaded(tab, turn) : this.newTab(lines).then((own) => this.loaded(own, turn)))
      const isEvidence = turn.patience === this.secondPatience
      visit.start(
        ready,
        `${this.settings.prompt} ${marker}`,
        isEvidence ? this.settings.screenshotPathOf(`fault-${++this.screenshots}`) : undefined,
      )
      tabs.set(
        turn.user,
        Promise.allSettled([visit.done]).then(() => ready),
      )
      visits.push(visit)
      return visit
    }
    try {
      const value = await scene(send)
      await Promise.all(visits.map((visit) => visit.done))
      return { value }
    } finally {
      tab.needsLoad ||= visits.length > 1
      this.giveBack(tab)
    }
  }

  private async loaded(tab: Tab, { habit }: Turn): Promise<Tab> {
    // A page that the user's own function sends in may take only one message.
    tab.needsLoad ||= habit !== undefined || this.explored.controls.send !== undefined
    await tab.load(this.settings.url)
    return tab
  }

  private async takeTab(): Promise<Tab> {
    const idle = this.idleTabs.pop()
    if (idle) return idle
    if (!this.canOverlap || this.tabCount === MAX_TABS) return new Promise((resolve) => this.waiting.push(resolve))
    this.tabCount++
    return this.newTab(this.opened)
  }

  private giveBack(tab: Tab): void {
    const next = this.waiting.shift()
    if (next) next(tab)
    else this.idleTabs.push(tab)
  }

  /** It has the first page's cookies and storage, so a login holds. */
  private async newTab(owner: AsyncDisposableStack): Promise<Tab> {
    const { firstPage } = this
    const options = { storageState: await firstPage.context().storageState(), viewport: firstPage.viewportSize() }
    const context = await firstPage.context().browser()?.newContext(options)
    if (!context) throw new Error('the page has no browser')
    owner.defer(() => context.close())
    return new Tab(await context.newPage(), this.explored.controls, this.settings.cpuSlowdown, true)
  }
}
