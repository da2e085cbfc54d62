import { expect, test } from 'vitest'
import { answer, httpCallOf } from '../../src/model/answer.ts'
import { planConversation } from '../../src/model/conversation.ts'
import { speakers } from '../../src/dialects/speakers.ts'
import { StandIn } from '../../src/model/stand-in.ts'
import { resolveScenario } from '../../src/simulate/scenario.ts'
import { VirtualClock } from '../../src/virtual-time/clock.ts'

test.for([false, true])(
  'with opensLate %s, the headers leave once, at the call or with the first token',
  (opensLate) => {
    const clock = new VirtualClock()
    const standIn = new StandIn(planConversation(resolveScenario({}), 0), clock)
    const headsNs: number[] = []
    const out = { head: () => headsNs.push(clock.nowNs), write() {}, end() {}, reset() {} }
    const call = answer(standIn, speakers['openai-chat'], httpCallOf('', {}, '{"stream":true}'), out, { opensLate })
    while (clock.nextNs < Infinity) clock.step()
    expect(headsNs).toEqual([opensLate ? call.sent[0].atNs : 0])
  },
)
