import { choice, element } from './dom.ts'

const SPEEDS = [0.1, 0.25, 0.5, 1, 2]
const STEP_MS = 100
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }

/** Play, pause, scrub and speed. It never starts by itself, so nothing moves unless the reader asks. */
export class Player {
  readonly node: HTMLElement
  private readonly show: (ms: number) => void
  private readonly button = element('button', { className: 'play', onclick: () => this.toggle() }, 'Play')
  private readonly scrub = element('input', { type: 'range', min: '0', step: '1', ariaLabel: 'Time in milliseconds' })
  private readonly clock = element('span', { className: 'clock' })
  private nowMs = 0
  private endMs = 0
  private speed = 1
  private frame: number | undefined

  constructor(show: (ms: number) => void) {
    this.show = show
    this.scrub.addEventListener('input', () => this.seek(this.scrub.valueAsNumber))
    this.scrub.addEventListener('keydown', (event) => {
      if (!(event.key in KEY_STEPS)) return
      event.preventDefault()
      this.seek(this.nowMs + KEY_STEPS[event.key] * STEP_MS)
    })
    const labels = SPEEDS.map((factor) => `${factor}×`)
    const speed = choice('Speed', labels, SPEEDS.indexOf(1), (i) => (this.speed = SPEEDS[i]))
    this.node = element('div', { className: 'controls player' }, this.button, this.scrub, this.clock, speed)
  }

  /** For other streams. The position stays, and so does playing. */
  setEnd(endMs: number): void {
    this.endMs = endMs
    this.scrub.max = String(endMs)
    this.seek(this.nowMs)
  }

  seek(ms: number): void {
    this.nowMs = Math.max(0, Math.min(ms, this.endMs))
    this.scrub.valueAsNumber = this.nowMs
    this.clock.textContent = `${(this.nowMs / 1000).toFixed(2)} s`
    this.show(this.nowMs)
  }

  private pause(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame)
    this.frame = undefined
    this.button.textContent = 'Play'
  }

  private toggle(): void {
    if (this.frame !== undefined) return this.pause()
    if (this.nowMs >= this.endMs) this.seek(0)
    this.button.textContent = 'Pause'
    let lastMs: number | undefined
    const tick = (frameMs: number): void => {
      this.seek(this.nowMs + this.speed * (frameMs - (lastMs ?? frameMs)))
      lastMs = frameMs
      if (this.nowMs >= this.endMs) this.pause()
      else this.frame = requestAnimationFrame(tick)
    }
    this.frame = requestAnimationFrame(tick)
  }
}
