// These run inside a page. Playwright sends each one's source there, so none uses anything outside itself.

/** The browser's own measures of what happens while a reply comes. */
export interface PageWatcher {
  /** The longest frame, the script that took most of the long ones, the furthest jump, and each slow key's delay. */
  stop(): { longestFrameMs: number; slowScript: string | undefined; jumpPx: number; keyDelaysMs: number[] }
  /** Waits for the page to change and be painted. False if it does not change in this time. */
  nextUpdate(limitMs: number): Promise<boolean>
  /** The words that the page has gained beside the reply. */
  newWords(): string
}

/** The entries that TypeScript does not know yet. */
interface Entry extends PerformanceEntry {
  scripts?: { duration: number; sourceURL: string; sourceFunctionName: string }[]
  sources?: { node: Node | null; previousRect: DOMRect; currentRect: DOMRect }[]
}

export function watchPage(selector: string): PageWatcher {
  const wordsOnPage = (): string[] => document.body.innerText.match(/\p{L}+/gu) ?? []
  const wordsBefore = wordsOnPage()
  const earlierReplies = new Set(document.querySelectorAll(selector))
  const entries: Entry[] = []
  let jumpPx = 0
  const note = (entry: Entry): void => {
    entries.push(entry)
    const reply = [...document.querySelectorAll(selector)].at(-1)
    for (const { node, previousRect: was, currentRect: now } of entry.sources ?? []) {
      const movesReply =
        reply?.contains(node) || (node?.contains(reply ?? null) && !earlierReplies.has(reply ?? document.body))
      // The rectangles are cut to the view, so one edge may stand still while the text moves, or move as it grows.
      const movedPx = Math.min(Math.abs(now.top - was.top), Math.abs(now.bottom - was.bottom))
      if (movesReply && was.height > 0 && now.height > 0) jumpPx = Math.max(jumpPx, movedPx)
    }
  }
  const observer = new PerformanceObserver((list) => list.getEntries().forEach(note))
  for (const type of ['long-animation-frame', 'layout-shift', 'event']) {
    const options = { type, durationThreshold: 16 }
    observer.observe(options)
  }
  let onChange: (() => void) | undefined
  const changes = new MutationObserver(() => onChange?.())
  changes.observe(document.body, { subtree: true, childList: true, characterData: true })

  return {
    stop() {
      observer.takeRecords().forEach(note)
      observer.disconnect()
      changes.disconnect()
      const frames = entries.filter(({ entryType }) => entryType === 'long-animation-frame')
      const scripts = frames.flatMap((frame) => frame.scripts ?? []).filter(({ sourceURL }) => sourceURL)
      const slowest = scripts.toSorted((a, b) => b.duration - a.duration).at(0)
      return {
        longestFrameMs: Math.max(0, ...frames.map(({ duration }) => duration)),
        slowScript: slowest && `${slowest.sourceFunctionName || 'a function'} in ${slowest.sourceURL.split('?')[0]}`,
        jumpPx,
        keyDelaysMs: entries.filter(({ name }) => name === 'keydown').map(({ duration }) => duration),
      }
    },
    nextUpdate: (limitMs) =>
      new Promise((resolve) => {
        const timer = setTimeout(() => resolve(false), limitMs)
        onChange = () => {
          clearTimeout(timer)
          onChange = undefined
          requestAnimationFrame(() => setTimeout(() => resolve(true)))
        }
      }),
    newWords() {
      const counts = new Map<string, number>()
      for (const word of wordsBefore) counts.set(word, (counts.get(word) ?? 0) + 1)
      const isNew = (word: string): boolean => Number(counts.set(word, (counts.get(word) ?? 0) - 1).get(word)) < 0
      return wordsOnPage().filter(isNew).join(' ')
    },
  }
}

/** Where the last match's top is in the view, and whether its last line can be seen. */
export function placeOfReply(selector: string): { topPx: number; centerPx: number; isEndInView: boolean } {
  const reply = [...document.querySelectorAll(selector)].at(-1)
  if (!reply) return { topPx: 0, centerPx: innerWidth / 2, isEndInView: false }
  const { top, left, width } = reply.getBoundingClientRect()
  const texts = document.createTreeWalker(reply, NodeFilter.SHOW_TEXT)
  let last: Node = reply
  while (texts.nextNode()) if (texts.currentNode.textContent?.trim()) last = texts.currentNode
  const range = new Range()
  range.selectNodeContents(last)
  const endPx = [...range.getClientRects()].findLast((line) => line.width > 0)?.top ?? Infinity
  let limitPx = innerHeight
  for (let box = reply.parentElement; box && box !== document.body; box = box.parentElement) {
    if (getComputedStyle(box).overflowY !== 'visible') limitPx = Math.min(limitPx, box.getBoundingClientRect().bottom)
  }
  // A page that follows may stop a few lines short.
  return { topPx: top, centerPx: left + width / 2, isEndInView: endPx < limitPx + 100 }
}

/** For each element from the body down to the smallest that holds both words: its tag, and its classes and roles. */
export function pathToWords([first, second]: [string, string]): string[][] | undefined {
  const holds = ({ textContent, tagName }: Element): boolean =>
    tagName !== 'SCRIPT' && textContent.includes(first) && textContent.includes(second)
  const path: string[][] = []
  // A copy for screen readers has no paragraphs, and takes no room.
  const heightOf = (element: Element): number => element.getBoundingClientRect().height
  for (let element: Element | undefined = document.body; element && holds(element);) {
    const marks = ['data-testid', 'data-role', 'role'].flatMap((name) => {
      const value = element?.getAttribute(name)
      return value ? [`[${name}="${CSS.escape(value)}"]`] : []
    })
    path.push([
      CSS.escape(element.localName),
      ...Array.from(element.classList, (name) => `.${CSS.escape(name)}`),
      ...marks,
    ])
    element = [...element.children]
      .filter(holds)
      .toSorted((a, b) => heightOf(a) - heightOf(b))
      .at(-1)
  }
  return path.length > 1 ? path : undefined
}
