// A chat with a component in jsdom: what its reply element shows, and when.
import { msToNs, NS_PER_MS } from '../../common/units.ts'
import { type Frame, longestOf, recordFrom } from '../../text/from-frames.ts'
import { world } from '../../virtual-time/world.ts'
import type { ComponentOptions } from '../component.ts'
import type { CodeChat } from './code-harness.ts'

/** The reply is whole once the model has ended and the page has stood still for this long. */
const QUIET_NS = msToNs(3000)

const { clock } = world

function until(atNs: number): Promise<void> {
  return new Promise((resolve) => clock.at(atNs, resolve))
}

export function componentChat(options: ComponentOptions): CodeChat {
  const container = document.body.appendChild(document.createElement('div'))
  const lastReply = (): Element | undefined => [...container.querySelectorAll(options.selector)].at(-1)
  let mounted: { unmount: unknown } | undefined

  return {
    async send({ standIn }, into, signal) {
      mounted ??= { unmount: await options.render(container) }
      // This lets the first render and its effects run, and takes no time.
      await until(clock.nowNs)
      const earlierText = lastReply()?.textContent
      const frames: Frame[] = []
      let changedNs = clock.nowNs
      const observer = new MutationObserver(() => {
        const text = lastReply()?.textContent ?? ''
        if (text === (frames.at(-1)?.text ?? earlierText ?? '')) return
        // Only the last of several changes at one instant could be seen.
        if (changedNs === clock.nowNs) frames.pop()
        changedNs = clock.nowNs
        frames.push({ atMs: changedNs / NS_PER_MS, text })
      })
      observer.observe(container, { subtree: true, childList: true, characterData: true })
      signal.addEventListener('abort', () => options.stop?.(container))
      try {
        await options.send(container)
        const quietNs = (): number =>
          QUIET_NS + Math.max(changedNs, ...standIn.calls.map(({ endNs }) => endNs ?? clock.nowNs))
        while (clock.nowNs < quietNs() && !signal.aborted) await until(quietNs())
      } finally {
        observer.disconnect()
      }

      const { tokens, error } = recordFrom({ frames, totalMs: changedNs / NS_PER_MS })
      if (error) throw Object.assign(new Error(error), { stack: error })
      for (const { elapsed_ns, text = '' } of tokens) into.pieces.push({ atNs: Number(elapsed_ns), data: text })
      into.closeNs = changedNs
      into.mostShown = longestOf(frames)
      into.aside = container.textContent.replace(lastReply()?.textContent ?? '', '')
    },
    close() {
      if (typeof mounted?.unmount === 'function') mounted.unmount()
      container.remove()
    },
  }
}
