import { NS_PER_SECOND } from '../../common/units.ts'
import type { Fault } from './fault.ts'

export const runsOn: Fault = {
  name: 'runs on',
  harm: 'The model goes on after Stop, at your cost.',
  isTimed: true,
  find({ stoppedNs, calls }, { stopSeconds }) {
    if (stoppedNs === undefined) return undefined
    const untilNs = stoppedNs + stopSeconds * NS_PER_SECOND
    const running = calls.find(
      ({ isMain, startNs, endNs = Infinity }) => isMain && startNs < untilNs && endNs > untilNs,
    )
    if (!running) return undefined
    const what = running.startNs > stoppedNs ? 'a new call of the model had begun' : "the model's call was still open"
    return { evidence: `${stopSeconds} s after the user left, ${what}` }
  },
  cure({ isAiSdk, isComponent, isPage, servers }) {
    if (isPage) {
      return "abort the page's request on Stop, and have the server cancel the model's call when its client leaves"
    }
    if (isComponent) return 'give fetch a signal, and abort it on Stop'
    if (servers.includes('Express')) {
      return "abort the model's call on the response's close event, and listen for that before the call starts"
    }
    return isAiSdk
      ? 'pass abortSignal: request.signal to streamText, or to your agent'
      : "cancel the model's call when the client leaves, as by passing request.signal to it"
  },
}
