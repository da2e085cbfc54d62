import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { LaunchOptions } from 'playwright'

/** The Chromium on the PATH, kept off the network. Without one, Playwright looks for its own. */
export const chromiumOptions: LaunchOptions = {
  executablePath: (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find((path) => existsSync(path)),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
}
