const QUIET_MS = 1000
const BAR_COLUMNS = 30

/** Shows on standard error once a job has run for a second: a bar in a terminal, and a few lines in a log. */
export async function withProgress<T>(
  label: string,
  job: (update: (fraction: number) => void) => T | Promise<T>,
): Promise<T> {
  const { isTTY } = process.stderr
  let dueMs = performance.now() + QUIET_MS
  let isShown = false
  try {
    return await job((fraction) => {
      if (performance.now() < dueMs) return
      dueMs = performance.now() + (isTTY ? 100 : 5000)
      isShown = true
      const bar = '#'.repeat(Math.round(fraction * BAR_COLUMNS)).padEnd(BAR_COLUMNS, '.')
      const line = `${label} [${bar}] ${Math.floor(100 * fraction)}%`
      process.stderr.write(isTTY ? `\r${line}` : `${line}\n`)
    })
  } finally {
    if (isShown && isTTY) process.stderr.write('\r\u001b[K')
  }
}
