import '../virtual-time/install.ts'
import { expect } from 'vitest'
import type { Tolerances } from '../gate/tolerances.ts'
import type { Thresholds } from '../gate/thresholds.ts'
import { toMatchBaseline, toMeetThresholds } from './matchers.ts'
import { assertSupportedVitest } from './supported.ts'

export * from '../subjects/index.ts'
export { type Stream, type StreamOptions, test } from './fixture.ts'

declare module 'vitest' {
  interface Matchers<R extends void | Promise<void> = void | Promise<void>, T = unknown> {
    /** Fails when a metric is out of bounds, or a request failed. A bare bound is on the mean. */
    toMeetThresholds(thresholds: Thresholds): R
    /** Fails when the result is worse than the one stored beside the bench file. `-u` stores a new one. */
    toMatchBaseline(tolerances?: Tolerances): R
  }
}

assertSupportedVitest()
expect.extend({ toMeetThresholds, toMatchBaseline })
