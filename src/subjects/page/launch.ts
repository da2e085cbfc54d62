// The machine's own Chrome or Chromium, for a gate that is given no page.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Browser } from 'playwright-core'
import { messageOf, StreamfeelError } from '../../common/error.ts'

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
/** The browser itself stays off the network. */
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync']

export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import('playwright-core').catch(() => {
    throw new StreamfeelError(
      'unsupported',
      'gating a page needs Playwright. Run: npm install --save-dev playwright-core',
    )
  })
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name)))
  const executablePath =
    process.env.CHROME_PATH ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path))
  return chromium
    .launch({
      // On macOS and Windows, Chrome is not on the PATH, and Playwright knows where it is.
      ...(executablePath === undefined ? { channel: 'chrome' } : { executablePath }),
      // Chromium refuses to start its sandbox as root.
      chromiumSandbox: process.getuid?.() !== 0,
      args: QUIET,
      handleSIGINT: false,
      handleSIGTERM: false,
    })
    .catch((error: unknown) => {
      const advice =
        'Install Chrome or Chromium, run "npx playwright-core install chromium", or name one in CHROME_PATH'
      throw new StreamfeelError(
        'unsupported',
        `no browser could be started (${messageOf(error).split('\n')[0]}). ${advice}`,
      )
    })
}
