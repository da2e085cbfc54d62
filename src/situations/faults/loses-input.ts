import { excerpt, type Fault } from './fault.ts'

export const losesInput: Fault = {
  name: 'loses input',
  harm: 'What the user types during a reply is lost.',
  isTimed: true,
  find({ reply }) {
    const { typed, kept, hasFocus } = reply.seen?.typing ?? {}
    if (typed === undefined || kept === undefined) return undefined
    if (!kept.includes(typed)) {
      return { evidence: `the user typed ${excerpt(typed)}, and the box holds ${excerpt(kept)}` }
    }
    return hasFocus ? undefined : { evidence: 'the text box lost its focus' }
  },
  cure: () =>
    'keep the text box mounted while the reply renders, and clear it when the message is sent, not when the reply ends',
}
