// How a chat page is worked. Each is guessed where no option gives it.
import type { Locator, Page } from 'playwright-core'

export interface Controls {
  /** The element that holds the reply. The last match counts. */
  selector: string | undefined
  input: string | undefined
  send: ((page: Page) => unknown) | undefined
  stop: string | ((page: Page) => unknown) | undefined
}

const ANY_BOX = 'textarea, [contenteditable="true"], [contenteditable=""], input[type="text"], input:not([type])'
const STOP_NAME = /\b(?:stop|cancel|abort)\b/i
const SEND_NAME = /\b(?:send|submit|ask)\b/i

/** The last one on show, since a search box comes before a chat's. */
export function textBoxOf(page: Page, { input }: Controls): Locator {
  return page
    .locator(input ?? ANY_BOX)
    .filter({ visible: true })
    .last()
}

export function sendButtonOf(page: Page): Locator {
  return page
    .getByRole('button', { name: SEND_NAME })
    .or(page.locator('form [type="submit"]'))
    .filter({ visible: true })
    .last()
}

/** By its accessible name or, for an icon that has none, by its class or test id. */
export function stopButtonOf(page: Page, { stop }: Controls): Locator {
  const unnamed = page.locator('button:is([class*="stop-" i], [data-testid*="stop" i])')
  const found =
    typeof stop === 'string' ? page.locator(stop) : page.getByRole('button', { name: STOP_NAME }).or(unnamed)
  return found.filter({ visible: true }).and(page.locator(':not(:disabled)')).last()
}
