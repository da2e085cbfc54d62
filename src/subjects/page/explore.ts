// The first message in a page, which shows how it is worked and where its reply goes.
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToWords, watchPage } from '../../browser/watch-page.ts'
import { messageOf } from '../../common/error.ts'
import { msToNs } from '../../common/units.ts'
import { realClock } from '../../model/real-clock.ts'
import { StandIn } from '../../model/stand-in.ts'
import { turnOf } from '../../situations/harness.ts'
import { wordsIn } from '../../text/align-words.ts'
import type { Stack } from '../live/stack.ts'
import type { Switchboard } from '../live/switchboard.ts'
import type { Controls } from './controls.ts'
import type { Tab } from './tab.ts'
import type { VisitSettings } from './visit.ts'

export interface Explored extends Omit<VisitSettings, 'signal'> {
  /** No call would get the script's reply otherwise. */
  takesAnyCall: boolean
  hasTextBox: boolean
}

export interface Surroundings {
  switchboard: Switchboard
  stack: Stack
  prompt: string
  screenshotPath: string
  signal: AbortSignal
}

/** Words that no page has of its own, in two paragraphs. */
const WORDS = ['Neaptide', 'Springtide', 'Slackwater'] as const
/** They are away from both ends, so that a page that loses its start or its end is found too. */
const TOKENS = [
  `As the almanac says, ${WORDS[0]} comes first.\n\n`,
  `${WORDS[1]} follows`,
  ' it',
  ' and',
  ' then',
  ` ${WORDS[2]} ends.${' So it goes on, day after day.'.repeat(10)}`,
]
const POLL_MS = 50
const SHOW_MS = 3000
/** Some pages show Stop only after a moment. */
const STOP_MS = 1200

export async function explore(tab: Tab, controls: Controls, around: Surroundings): Promise<Explored> {
  const { switchboard, stack, signal } = around
  const { page } = tab
  const within = async <T>(limitMs: number, find: () => T | Promise<T>): Promise<T> => {
    for (const untilMs = performance.now() + limitMs; ; await sleep(POLL_MS, undefined, { signal })) {
      const found = await find()
      if (found || performance.now() > untilMs) return found
    }
  }
  const failure = async (cause: string): Promise<Error> =>
    stack.failure(`${cause}. The page as it was: ${await tab.screenshot(around.screenshotPath)}`)

  const parts = TOKENS.map((text, i) => ({ kind: 'text', text, atNs: msToNs(20 * i) }) as const)
  const fail = { with: 'silence', afterTokens: TOKENS.length - 1, seconds: 60 } as const
  const standIn = new StandIn({ ...switchboard.newConversation(), mainReply: () => ({ parts, fail }) }, realClock, true)
  using line = switchboard.connect(turnOf(standIn, { opensLate: true }))
  const hasTextBox = await within(controls.send ? 0 : Math.min(stack.readyTimeoutMs, 15_000), () => tab.canType())
  if (!hasTextBox && !controls.send) {
    throw await failure('the page has no text box to type in. Name it with input (--input), or give send')
  }
  const showsStopAtRest = await tab.hasStop()
  const message = `${around.prompt} ${line.marker}`
  const watcher = await page.evaluateHandle(watchPage, 'body')
  try {
    await (
      await tab.compose(message)
    )()
  } catch (error) {
    throw await failure(
      `the message could not be sent (${messageOf(error).split('\n')[0]}). Name the text box with input (--input), or give send`,
    )
  }
  if (!(await within(stack.readyTimeoutMs, () => standIn.calls.some(({ silence }) => silence)))) {
    throw await failure(
      `the stand-in model was not called. If the message was not sent, give input (--input) or send. If it was: ${stack.whatToSet}`,
    )
  }

  const midway = await within(SHOW_MS, () => page.evaluate(pathToWords, [WORDS[0], WORDS[1]] as [string, string]))
  const hasStop = !showsStopAtRest && (await within(STOP_MS, () => tab.hasStop()))
  const busySigns = { stop: hasStop, lockedBox: hasTextBox && !(await tab.canType()) }
  const finalPath = (): Promise<string[][] | undefined> =>
    page.evaluate(pathToWords, [WORDS[0], WORDS[2]] as [string, string])
  await within(stack.readyTimeoutMs, async () => {
    for (const call of standIn.calls) call.breakSilence()
    return standIn.calls.every(({ endNs }) => endNs !== undefined)
  })
  await within(SHOW_MS, async () => (await finalPath()) && !(hasStop && (await tab.hasStop())))
  await sleep(4 * POLL_MS)
  const atEnd = await finalPath()
  const selector = controls.selector ?? selectorOf(midway, atEnd)
  if (!selector) {
    throw await failure(
      "the model's words never came to the page. If it shows other words, name their element with selector (--selector)",
    )
  }
  if ((await page.locator(selector).count()) === 0) throw await failure(`the selector ${selector} matches no element`)
  return {
    controls: { ...controls, selector },
    busySigns,
    usualWords: wordsIn(await watcher.evaluate((own) => (own.stop(), own.newWords()))),
    takesAnyCall: standIn.calls.every(({ request }) => !request.isStream),
    hasTextBox,
  }
}

/** Matches the reply both while it streams and when it is done. */
function selectorOf(midway: string[][] | undefined, atEnd: string[][] | undefined): string | undefined {
  const joined = (path: string[][]): string => path.map((marks) => marks.join('')).join(' > ')
  if (!midway || !atEnd) return (midway ?? atEnd) && joined(midway ?? atEnd ?? [])
  const isSameElement = midway.length === atEnd.length && midway.every(([tag], i) => tag === atEnd[i][0])
  if (!isSameElement) return `${joined(midway)}, ${joined(atEnd)}`
  return joined(midway.map((marks, i) => marks.filter((mark) => atEnd[i].includes(mark))))
}
