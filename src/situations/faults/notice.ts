import { wordsIn } from '../../text/align-words.ts'
import { textOfKind } from '../../text/of-kind.ts'
import type { Reply } from '../harness.ts'
import type { Exchange } from '../transcript.ts'

/** What a value that is no text turns into. It tells the user nothing. */
const JUNK = 'undefined null object'
const ERROR_WORD = /error|fail/i

/** Whether the app tells its user something in words or events of its own, beyond those that go with every reply. */
export function hasNotice({ reply, calls }: Exchange, usual: Reply): boolean {
  const sent = textOfKind(
    calls.flatMap((call) => call.sent),
    'text',
  )
  const known = wordsIn([sent, usual.text, usual.aside, JUNK].join(' '))
  const hasOwnWords = !wordsIn(`${reply.text} ${reply.aside ?? ''}`).isSubsetOf(known)
  return hasOwnWords || (ERROR_WORD.test(reply.body) && !ERROR_WORD.test(usual.body))
}
