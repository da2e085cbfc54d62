import type { Paints } from '../text/from-frames.ts'

/** What to watch on a page, and from when. */
export interface WatchOptions {
  /**
   * The element that holds the reply. Of several that match, the last counts, so a new message is found as it appears.
   */
  selector: string
  /** The clock starts at the next event of this type, such as `submit` or `click`. Without it, it starts at once. */
  startOn?: string
}

/** Runs inside a page, and keeps the text of each paint. */
export interface PaintWatcher {
  /** The watcher's clock, when the text last changed, and that text. */
  progress(): { nowMs: number; changedMs: number; text: string }
  /** Waits for one more frame, and gives all that was painted. */
  stop(): Promise<Paints>
}

/** The part of Playwright's `Page` that puts a watcher into it. */
export interface PageLike {
  evaluateHandle(
    code: (options: WatchOptions) => PaintWatcher,
    options: WatchOptions,
  ): Promise<{ evaluate<T>(code: (watcher: PaintWatcher) => T | Promise<T>): Promise<T> }>
}

/**
 * Reads an element's text just before each paint. Playwright sends its source to the page, so it uses nothing outside
 * itself.
 */
export function watchPaints({ selector, startOn }: WatchOptions): PaintWatcher {
  const maxCharacters = 2 ** 27
  const paints: Paints = { frames: [], totalMs: 0 }
  const matches = (): NodeListOf<HTMLElement> => document.querySelectorAll<HTMLElement>(selector)
  const textOf = (list: NodeListOf<HTMLElement>): string => {
    const element = list.item(list.length - 1)
    // The innerText of an element that is not rendered is all its text.
    return element?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ? element.innerText : ''
  }
  // An earlier reply, or a placeholder, is not this one.
  const countBefore = matches().length
  const textBefore = textOf(matches())
  const contentBefore = matches().item(countBefore - 1)?.textContent
  let hasReplyBegun = false
  let startMs = startOn ? undefined : performance.now()
  let characters = 0
  let onStop: ((paints: Paints) => void) | undefined
  const listeners = new AbortController()
  const { signal } = listeners
  if (startOn) addEventListener(startOn, () => (startMs ??= performance.now()), { capture: true, signal })
  const nowMs = (): number => performance.now() - (startMs ?? Number.NaN)
  const noteInput = (): void => {
    if (paints.frames.length === 0) paints.inputMs = nowMs()
  }
  for (const type of ['click', 'keydown', 'submit']) addEventListener(type, noteInput, { capture: true, signal })

  const sample = (): void => {
    if (startMs === undefined) return
    const list = matches()
    const text = textOf(list)
    paints.totalMs = nowMs()
    paints.hasElement ||= list.length > 0
    const content = list.item(list.length - 1)?.textContent ?? ''
    paints.wasHidden ||= !text.trim() && content.trim() !== '' && content !== contentBefore
    hasReplyBegun ||= text !== textBefore || list.length !== countBefore
    if (!hasReplyBegun || text === (paints.frames.at(-1)?.text ?? '')) return
    characters += text.length
    if (characters <= maxCharacters) paints.frames.push({ atMs: paints.totalMs, text })
    else paints.error = 'the reply is too long to record frame by frame'
  }
  const finish = (): void => {
    listeners.abort()
    if (startMs === undefined) paints.error = `no ${startOn} event started the clock`
    onStop?.(paints)
  }
  // A new observation is delivered after all the page's animation callbacks and its layout, in the same frame.
  const observer = new ResizeObserver(() => {
    observer.disconnect()
    sample()
    if (onStop) finish()
    else nextFrame()
  })
  const nextFrame = (): number => requestAnimationFrame(() => observer.observe(document.documentElement))
  const checkHidden = (): void => {
    if (!document.hidden) return
    paints.untrusted = 'the page was hidden, so it painted nothing'
    if (onStop) finish()
  }
  document.addEventListener('visibilitychange', checkHidden, { signal })
  checkHidden()
  nextFrame()
  return {
    progress: () => ({
      nowMs: nowMs(),
      changedMs: paints.frames.at(-1)?.atMs ?? 0,
      text: paints.frames.at(-1)?.text ?? '',
    }),
    stop: () =>
      new Promise((resolve) => {
        onStop = resolve
        if (signal.aborted) resolve(paints)
        else checkHidden()
      }),
  }
}
