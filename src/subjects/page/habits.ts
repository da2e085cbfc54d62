// What a page's user does while a reply comes.
import { setTimeout as sleep } from 'node:timers/promises'
import type { JSHandle } from 'playwright-core'
import { type PageWatcher, placeOfReply } from '../../browser/watch-page.ts'
import type { HttpOut } from '../../model/http-out.ts'
import type { Seen } from '../../situations/harness.ts'
import { type Controls, textBoxOf } from './controls.ts'
import type { Tab } from './tab.ts'

/** Gives what came of a habit, once the reply has ended. */
export type Outcome = () => Promise<Partial<Seen>>

const SCROLL_PX = 300
/** Long enough for a smooth scroll to end. */
const SCROLL_MS = 500
const TYPED = 'and then'
const KEY_GAP_MS = 50
/** A throttled page may take this long over an update. One that takes longer is not waited for. */
const UPDATE_MS = 400
const MAX_CATCH_UP_FRAMES = 300
const LARGE_WRITE_BYTES = 4096

export async function scrollUp({ page }: Tab, selector: string, resume: () => void): Promise<Outcome> {
  await sleep(SCROLL_MS)
  const before = await page.evaluate(placeOfReply, selector)
  await page.mouse.move(before.centerPx, (page.viewportSize()?.height ?? 720) / 3)
  await page.mouse.wheel(0, -SCROLL_PX)
  await sleep(SCROLL_MS)
  const { topPx } = await page.evaluate(placeOfReply, selector)
  resume()
  // A page that does not follow has nowhere to scroll up to.
  if (topPx <= before.topPx) return async () => ({})
  return async () => ({ pulledDownPx: topPx - (await page.evaluate(placeOfReply, selector)).topPx })
}

export async function type(tab: Tab, controls: Controls, resume: () => void): Promise<Outcome> {
  const box = textBoxOf(tab.page, controls)
  // A box that is locked during a reply takes no keys, and so loses none.
  const canType = await tab.canType()
  if (canType) await box.focus()
  resume()
  if (!canType) return async () => ({})
  await tab.page.keyboard.type(TYPED, { delay: KEY_GAP_MS })
  return async () => {
    const hasFocus = await box.evaluate((element) => element.contains(document.activeElement))
    return { typing: { typed: TYPED, kept: await tab.boxText(), hasFocus, delayMs: 0 } }
  }
}

export const KEYS_TYPED = TYPED.length

/** Holds the model's writes, so that each can be let through when the page has painted the last. */
export class Valve {
  private readonly held: { bytes: number; release(this: void): void }[] = []
  private isOpen = false

  around(out: HttpOut): HttpOut {
    const hold = (bytes: number, release: () => void): void =>
      this.isOpen ? release() : void this.held.push({ bytes, release })
    return { ...out, write: (bytes) => hold(bytes.length, () => out.write(bytes)), end: () => hold(0, out.end) }
  }

  /** Lets all through, one write at a time, and gives the cost of each that changed the page. */
  async countCosts(tab: Tab, watcher: JSHandle<PageWatcher>, onProgress: () => void): Promise<number[]> {
    const costs: number[] = []
    const nextUpdate = (): Promise<boolean> => watcher.evaluate((own, limitMs) => own.nextUpdate(limitMs), UPDATE_MS)
    // The last two are the ending, and the close.
    for (const { bytes, release } of this.held.splice(0, this.held.length - 2)) {
      const update = nextUpdate()
      const startMs = await tab.cpuMs()
      release()
      if (await update) costs.push((await tab.cpuMs()) - startMs)
      onProgress()
      if (bytes <= LARGE_WRITE_BYTES) continue
      for (let i = 0; i < MAX_CATCH_UP_FRAMES && (await nextUpdate()); i++) onProgress()
    }
    this.isOpen = true
    for (const { release } of this.held.splice(0)) release()
    return costs
  }
}
