import { crashes } from './crashes.ts'
import { damaged } from './damaged.ts'
import { doesNotFollow } from './does-not-follow.ts'
import { erased } from './erased.ts'
import { givesUp } from './gives-up.ts'
import { hangs } from './hangs.ts'
import { held } from './held.ts'
import { hidden } from './hidden.ts'
import { looksWhole } from './looks-whole.ts'
import { losesInput } from './loses-input.ts'
import { mixedUp } from './mixed-up.ts'
import { notStreamed } from './not-streamed.ts'
import { pulledDown } from './pulled-down.ts'
import { queued } from './queued.ts'
import { requestChanged } from './request-changed.ts'
import { runsOn } from './runs-on.ts'
import { sentTwice } from './sent-twice.ts'
import { slowsDown } from './slows-down.ts'
import { toolFailed } from './tool-failed.ts'
import { unreadable } from './unreadable.ts'
import type { Fault } from './fault.ts'

/** The most harmful comes first. */
export const faults: readonly Fault[] = [
  mixedUp,
  crashes,
  damaged,
  hidden,
  unreadable,
  hangs,
  givesUp,
  toolFailed,
  notStreamed,
  erased,
  losesInput,
  looksWhole,
  requestChanged,
  queued,
  slowsDown,
  pulledDown,
  doesNotFollow,
  held,
  sentTwice,
  runsOn,
]
