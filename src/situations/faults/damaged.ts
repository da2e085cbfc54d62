import { textFault } from '../../model/delivered.ts'
import { plannedText } from '../../model/forwarded.ts'
import { alignToSource, wordsIn } from '../../text/align-words.ts'
import { textOfKind } from '../../text/of-kind.ts'
import { type Exchange, looksHealthy, type Transcript } from '../transcript.ts'
import { excerpt, type Fault, type Sighting } from './fault.ts'
import { lostInRelay } from './lost-in-relay.ts'
import { sharedMarks } from './mixed-up.ts'
import { hasNotice } from './notice.ts'

/** They may be passed on or taken out. */
const THINK_TAGS = /<think>.*?<\/think>\s*/s
/** A renderer leaves out a few words, such as a code block's language, and adds labels, reasoning and line numbers. */
const ON_PAGE = { leastShownShare: 0.99, mostLengthRatio: 1.5, labelCharacters: 200 }
const ANY_TAG = /<\/?\w+>/g

export const damaged: Fault = {
  name: 'damaged',
  harm: 'The user does not get what the model sent.',
  find(exchange, transcript) {
    if (!looksHealthy(exchange) || sharedMarks(exchange, transcript).length > 0) return undefined
    const evidence = textDamage(exchange, transcript)
    const relayed = transcript.role === 'relay' ? lostInRelay(exchange, transcript.situation.relayed ?? []) : []
    return [...(evidence ? [{ evidence, part: 'text' }] : []), ...relayed]
  },
  cure(_, { part }: Sighting, { situation, exchanges }) {
    if (part !== 'text') return `pass the ${part} on as the model sent it`
    if (exchanges[0].calls.some(({ completion }) => completion.isRefusal)) {
      return "show the model's refusal, which comes in a field of its own and not as content"
    }
    if (exchanges[0].calls.some(({ hasFailed }) => hasFailed)) return 'retry only while no text has gone out'
    if (situation.wire === 'split-characters') {
      return 'decode with one TextDecoder and { stream: true }, not read by read'
    }
    if (situation.wire) {
      return 'parse the stream with an SSE parser, since a read can hold part of an event or several, and some are empty'
    }
    return 'find where the text is split, trimmed or escaped. If it is changed on purpose, declare that with rewrites'
  },
}

function textDamage(exchange: Exchange, { rewrites, role, usual }: Transcript): string | undefined {
  const { forwarded, calls, reply } = exchange
  const sent = plannedText(forwarded)
  if (calls.length === 0) return undefined
  // Text that a page hides is not lost.
  if (reply.seen?.wasHidden) return undefined
  const last = forwarded.at(-1)?.completion
  // An app may word a refusal in its own way.
  if (last?.isRefusal) {
    const isShown = wordsIn(sent).difference(wordsIn(usual.text)).intersection(wordsIn(reply.text)).size > 0
    return isShown || hasNotice(exchange, usual) ? undefined : 'the user got no word of it, and no error'
  }
  if (!reply.text) return sent ? 'the user got no text, and no error' : undefined

  const reasoning = textOfKind(last?.parts ?? [], 'reasoning')
  if (role === 'page') return rewrites ? undefined : damageOnPage(sent.replace(THINK_TAGS, ''), reply.text)
  const readings: ((text: string) => string)[] = [(text) => text]
  if (THINK_TAGS.test(sent)) readings.push((text) => text.replace(THINK_TAGS, '').trim())
  // An app may put a break between two calls' texts, or a notice after one that was cut short.
  if (forwarded.length > 1) readings.push((text) => text.replaceAll(/\s/g, ''))
  if (last?.finish === 'length') readings.push((text) => text.slice(0, sent.length))
  // Where the format has no place for reasoning, it may be shown before the answer.
  if (reasoning && reply.dialect?.framing === 'text') {
    readings.push((text) => text.replaceAll(reasoning, '').replaceAll(ANY_TAG, '').trim())
  }
  const faults = readings.map((read) => textFault(read(sent), read(reply.text), rewrites, true))
  return faults.every(Boolean) ? faults[0]?.replace(/\nIf that is on purpose.*/, '') : undefined
}

function damageOnPage(sent: string, shown: string): string | undefined {
  const { shownShare, missingWords } = alignToSource(sent, [{ index: 0, elapsed_ns: 0, text: shown }])
  if (shownShare < ON_PAGE.leastShownShare) return `${missingWords} of the model's words are not in ${excerpt(shown)}`
  if (shown.includes('\uFFFD')) return `characters are broken in ${excerpt(shown)}`
  const isRepeated = shown.length > ON_PAGE.mostLengthRatio * sent.length + ON_PAGE.labelCharacters
  return isRepeated ? `the page shows ${shown.length} characters for the model's ${sent.length}` : undefined
}
