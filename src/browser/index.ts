import type { TimingRecord } from '../generated/timing-record.ts'
import { type Paints, recordFrom } from '../text/from-frames.ts'
import { type PageLike, type WatchOptions, watchPaints } from './watch-paints.ts'

export type { Frame, Paints } from '../text/from-frames.ts'
export type { PageLike, PaintWatcher, WatchOptions } from './watch-paints.ts'

/**
 * In a page, as in Vitest's browser mode: records the text that is painted while `action` sends a request and awaits
 * its end.
 */
export async function recordPaints(options: WatchOptions, action: () => Promise<unknown>): Promise<TimingRecord> {
  const watcher = watchPaints(options)
  return recordDuring(action, () => watcher.stop())
}

/** The same from outside a page, through Playwright. */
export async function recordPage(
  page: PageLike,
  options: WatchOptions,
  action: () => Promise<unknown>,
): Promise<TimingRecord> {
  const watcher = await page.evaluateHandle(watchPaints, options)
  return recordDuring(action, () => watcher.evaluate((own) => own.stop()))
}

async function recordDuring(action: () => Promise<unknown>, stop: () => Promise<Paints>): Promise<TimingRecord> {
  try {
    await action()
  } catch (error) {
    // The page may be gone, and then the action's error is the one to show.
    await stop().catch(() => {})
    throw error
  }
  return recordFrom(await stop())
}
