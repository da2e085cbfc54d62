// Changes to a chat page. Each is a way to put the text so far on the screen.
import { SOUND_PAGE } from './chat-app.ts'

export interface PageCase {
  name: string
  /** As in `PageParts`. */
  render: string
}

export const pageRegressions: PageCase[] = [
  {
    name: 'a typewriter falls behind',
    render: `state.text = text
      state.timer ??= setInterval(() => (reply.textContent = state.text.slice(0, reply.textContent.length + 10)), 16)`,
  },
  {
    name: 'a throttle of 150 ms',
    render: `if (!isLast && performance.now() - state.atMs < 150) return
      state.atMs = performance.now()
      reply.textContent = text`,
  },
  {
    name: 'a renderer slows down on a long reply',
    render: `for (const endMs = performance.now() + text.length / 30; performance.now() < endMs; );
      reply.textContent = text`,
  },
  {
    name: 'a debounce loses the end of the reply',
    render: 'reply.textContent = text.slice(0, text.length - (text.length % 300))',
  },
  { name: 'numbers are dropped', render: "reply.textContent = text.replaceAll(/\\b\\d+\\b/g, '')" },
  { name: 'line breaks become spaces', render: "reply.textContent = text.replaceAll('\\n', ' ')" },
]

export const harmlessPages: PageCase[] = [
  { name: 'the same page', render: SOUND_PAGE.render },
  {
    name: 'each delta gets its own element',
    render:
      "reply.append(Object.assign(document.createElement('span'), { textContent: text.slice(reply.textContent.length) }))",
  },
]
