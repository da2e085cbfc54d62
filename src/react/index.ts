import { useEffect, useState } from 'react'
import { paced } from '../policy/paced.ts'
import type { Policy } from '../policy/policy.ts'
import { GrowingText } from '../stream/growing-text.ts'

/** How `usePacedText` releases text. */
export interface PacedTextOptions {
  /** Set it to false when the reply has ended or was stopped, and the rest shows at once. Default true. */
  isStreaming?: boolean
  /** Default `paced()`. It is read when the component mounts. */
  policy?: Policy
}

/**
 * The part of a growing text to show now. Text that is there at the start, or that replaces the reply, shows at once.
 *
 * @example const shown = usePacedText(text, { isStreaming: status === 'streaming' })
 */
export function usePacedText(text: string, { isStreaming = true, policy }: PacedTextOptions = {}): string {
  const [shown, setShown] = useState(text)
  const [growing] = useState(() => new GrowingText(text, policy ?? paced(), setShown))
  useEffect(() => (isStreaming ? growing.growTo(text) : growing.showAtOnce(text)), [growing, text, isStreaming])
  useEffect(() => () => growing.stop(), [growing])
  // An effect runs after the paint, which must not show a reply that is gone.
  return isStreaming && text.startsWith(shown) ? shown : text
}
