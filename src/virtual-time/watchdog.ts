import { url as inspectorUrl } from 'node:inspector'
import { Worker } from 'node:worker_threads'

const LIMIT_SECONDS = 5
const MESSAGE = `streamfeel: the code under test ran for ${LIMIT_SECONDS} s without letting time pass, so the process was stopped. The likely cause is an endless loop, or one that waits for Date.now() to change.\n`

// It counts CPU time as well, so that a busy or suspended machine is not taken for a loop.
const WATCHER = `
const { workerData: beat } = require('node:worker_threads')
const cpuSeconds = () => (({ user, system }) => (user + system) / 1e6)(process.cpuUsage())
let seen, since, quietSeconds
setInterval(() => {
  const now = Atomics.load(beat, 0)
  if (now === 0 || now !== seen) [seen, since, quietSeconds] = [now, cpuSeconds(), 0]
  else if (++quietSeconds >= ${LIMIT_SECONDS} && cpuSeconds() - since >= ${LIMIT_SECONDS}) {
    require('node:fs').writeSync(2, ${JSON.stringify(MESSAGE)})
    process.kill(process.pid, 'SIGKILL')
  }
}, 1000)`

let beat: Int32Array | undefined
let beats = 0

/** The user's code is about to run. No timeout in this thread can stop a loop that never yields, so another watches. */
export function watch(): void {
  if (!beat) {
    beat = new Int32Array(new SharedArrayBuffer(4))
    if (!inspectorUrl()) new Worker(WATCHER, { eval: true, workerData: beat, execArgv: [] }).unref()
  }
  beat[0] = (beats++ % 2 ** 30) + 1
}

export function unwatch(): void {
  if (beat) beat[0] = 0
}
