// One browser tab with the chat page in it.
import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import type { CDPSession, Page } from 'playwright-core'
import { type Controls, sendButtonOf, stopButtonOf, textBoxOf } from './controls.ts'

const ACTION_MS = 20_000
const ENTER_MS = 1500

export class Tab {
  readonly page: Page
  /** It holds something that the next conversation must not meet. */
  needsLoad: boolean
  private readonly controls: Controls
  private readonly cpuSlowdown: number
  private session: Promise<CDPSession | undefined> | undefined
  private sendsByButton = false

  constructor(page: Page, controls: Controls, cpuSlowdown: number, needsLoad: boolean) {
    this.page = page
    this.controls = controls
    this.cpuSlowdown = cpuSlowdown
    this.needsLoad = needsLoad
  }

  async load(url: string | undefined): Promise<void> {
    if (this.needsLoad && url !== undefined) await this.page.goto(url)
    this.needsLoad = false
    await this.devTools()
  }

  /** Writes the message. The function that is returned sends it. */
  async compose(message: string): Promise<() => Promise<unknown>> {
    const { page, controls } = this
    const { send } = controls
    if (send) return async () => send(page)
    const box = textBoxOf(page, controls)
    await box.fill(message, { timeout: ACTION_MS })
    return async () => {
      if (!this.sendsByButton) {
        await box.press('Enter', { timeout: ACTION_MS })
        // In some boxes Enter only starts a new line.
        if (!(await this.boxText()).includes(`${message}\n`)) return
        await page.waitForTimeout(ENTER_MS)
        this.sendsByButton = (await this.boxText()).includes(message)
      }
      if (this.sendsByButton) await sendButtonOf(page).click({ timeout: ACTION_MS })
    }
  }

  boxText(): Promise<string> {
    return textBoxOf(this.page, this.controls)
      .evaluate((box: HTMLElement) => String(Reflect.get(box, 'value') ?? box.innerText), undefined, {
        timeout: ENTER_MS,
      })
      .catch(() => '')
  }

  async hasStop(): Promise<boolean> {
    return (await stopButtonOf(this.page, this.controls).count()) > 0
  }

  async canType(): Promise<boolean> {
    const box = textBoxOf(this.page, this.controls)
    return (await box.count()) > 0 && box.isEditable({ timeout: ENTER_MS }).catch(() => false)
  }

  async stop(limitMs: number): Promise<void> {
    const { page, controls } = this
    if (typeof controls.stop === 'function') await controls.stop(page)
    // A button that moves with the text would never be still enough for a click.
    else await stopButtonOf(page, controls).dispatchEvent('click', undefined, { timeout: limitMs })
  }

  /** All that the main thread has worked so far. A busy machine hardly changes it. NaN outside Chromium. */
  async cpuMs(): Promise<number> {
    const { metrics = [] } = (await (await this.devTools())?.send('Performance.getMetrics')) ?? {}
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN)
  }

  async screenshot(path: string): Promise<string> {
    mkdirSync(dirname(path), { recursive: true })
    await this.page.screenshot({ path })
    return path
  }

  private devTools(): Promise<CDPSession | undefined> {
    const { page, cpuSlowdown } = this
    async function open(): Promise<CDPSession | undefined> {
      if (page.context().browser()?.browserType().name() !== 'chromium' && cpuSlowdown === 1) return undefined
      const session = await page.context().newCDPSession(page)
      await session.send('Performance.enable', { timeDomain: 'threadTicks' })
      await session.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown })
      return session
    }
    this.session ??= open()
    return this.session
  }
}
