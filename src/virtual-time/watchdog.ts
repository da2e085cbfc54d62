import { url as inspectorUrl } from 'node:inspector'
import { Worker } from 'node:worker_threads'

const LIMIT_SECONDS = 5
const CAUSE = 'The likely cause is an endless loop, or one that waits for Date.now() to change.'
const OBSERVATION = `streamfeel: the code under test has run for ${LIMIT_SECONDS} s without letting time pass`

// It counts CPU time as well, so that a busy or suspended machine is not taken for a loop.
const WATCHER = `
const { workerData: { beat, mayKill, message } } = require('node:worker_threads')
const cpuSeconds = () => (({ user, system }) => (user + system) / 1e6)(process.cpuUsage())
let seen, since, quietSeconds
setInterval(() => {
  const now = Atomics.load(beat, 0)
  if (now === 0 || now !== seen) [seen, since, quietSeconds] = [now, cpuSeconds(), 0]
  else if (++quietSeconds >= ${LIMIT_SECONDS} && cpuSeconds() - since >= ${LIMIT_SECONDS}) {
    require('node:fs').writeSync(2, message)
    since = Infinity
    if (mayKill) process.kill(process.pid, 'SIGKILL')
  }
}, 1000)`

let beat: Int32Array | undefined
let beats = 0
let mayKill = false

/** For a process that runs only benchmarks. Any other is its user's, and the watchdog just says what it sees. */
export function letWatchdogKill(): void {
  mayKill = true
}

/** The user's code is about to run. No timeout in this thread can stop a loop that never yields, so another watches. */
export function watch(): void {
  if (!beat) {
    beat = new Int32Array(new SharedArrayBuffer(4))
    const message = `${OBSERVATION}${mayKill ? ', so the process was stopped' : ''}. ${CAUSE}\n`
    const options = { eval: true, workerData: { beat, mayKill, message }, execArgv: [] }
    if (!inspectorUrl()) new Worker(WATCHER, options).unref()
  }
  beat[0] = (beats++ % 2 ** 30) + 1
}

export function unwatch(): void {
  if (beat) beat[0] = 0
}
