import type { Subject } from '../../src/node.ts'

/** A subject's first batch, without a gate. */
export async function measure<Options>(subject: Subject<Options>, options?: Options) {
  for await (const { result } of subject.measure(options, {
    root: process.cwd(),
    signal: new AbortController().signal,
  })) {
    return result
  }
  throw new Error('no result')
}
