import { damaged } from './damaged.ts'
import { givesUp } from './gives-up.ts'
import { hangs } from './hangs.ts'
import { held } from './held.ts'
import { looksWhole } from './looks-whole.ts'
import { mixedUp } from './mixed-up.ts'
import { notStreamed } from './not-streamed.ts'
import { queued } from './queued.ts'
import { requestChanged } from './request-changed.ts'
import { runsOn } from './runs-on.ts'
import { sentTwice } from './sent-twice.ts'
import { toolFailed } from './tool-failed.ts'
import { unreadable } from './unreadable.ts'
import type { Fault } from './fault.ts'

/** The most harmful comes first. */
export const faults: readonly Fault[] = [
  mixedUp,
  damaged,
  unreadable,
  hangs,
  givesUp,
  toolFailed,
  notStreamed,
  looksWhole,
  requestChanged,
  queued,
  held,
  sentTwice,
  runsOn,
]
