// Keeps processes and threads from changing one file at the same time. Each writer puts a claim beside the file, and
// goes ahead only if it then finds no other. Of two that claim at once, at least one sees the other and steps back.
import { createHash, randomInt } from 'node:crypto'
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { threadId } from 'node:worker_threads'
import { realPathOf, whileWriting } from './write.ts'

/** A writer needs milliseconds. This is for one that died on another machine, whose process we cannot ask for. */
const ABANDONED_AFTER_MS = 30_000
const MAX_PAUSE_MS = 200

/** Waits until no other writer holds the file, and holds it until the result is disposed. */
export function lockFile(path: string): Disposable {
  return whileWriting(path, () => {
    const target = realPathOf(path)
    const machine = createHash('sha256').update(hostname()).digest('hex').slice(0, 8)
    const claim = `${target}.${machine}-${process.pid}-${threadId}.lock`
    const release = (): void => rmSync(claim, { force: true })
    mkdirSync(dirname(target), { recursive: true })
    for (let pauseMs = 2; ; pauseMs = Math.min(MAX_PAUSE_MS, 2 * pauseMs)) {
      writeFileSync(claim, '')
      if (!hasRival(target, claim, machine)) return { [Symbol.dispose]: release }
      release()
      // No timer, because the caller's may be fake.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, randomInt(1, pauseMs))
    }
  })
}

/** Whether a living writer has a claim on the file. Those of dead ones are removed. */
function hasRival(target: string, ownClaim: string, ownMachine: string): boolean {
  const claimName = new RegExp(String.raw`^${RegExp.escape(basename(target))}\.(\w{8})-(\d+)-\d+\.lock$`)
  const nowMs = statSync(ownClaim).mtimeMs
  return readdirSync(dirname(target)).some((name) => {
    const [, machine, pid] = claimName.exec(name) ?? []
    if (!machine || name === basename(ownClaim)) return false
    const claim = join(dirname(target), name)
    const claimedMs = statSync(claim, { throwIfNoEntry: false })?.mtimeMs
    if (claimedMs === undefined) return false
    const isAbandoned = nowMs - claimedMs > ABANDONED_AFTER_MS || (machine === ownMachine && !isRunning(Number(pid)))
    if (isAbandoned) rmSync(claim, { force: true })
    return !isAbandoned
  })
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    // Another user's process refuses the question, but it runs.
    return Object(error).code === 'EPERM'
  }
}
