import type { Events } from './events.ts'

/** A virtual clock or the real one, counting from the request's start. */
export interface Scheduler {
  /** Calls `action` at `atNs`. Calls come in order of time. */
  at(atNs: number, action: () => void): void
}

export interface Sink {
  write(text: string): void
  end(): void
}

/**
 * Plays text at absolute times, and ends with its last piece. It never waits for the sink:
 * a source that did would let slow code slow the model down, and hide its backlog.
 */
export function play(pieces: readonly string[], { count, atNs }: Events, scheduler: Scheduler, sink: Sink): void {
  for (let i = 0; i < count; i++) {
    scheduler.at(atNs[i], () => {
      sink.write(pieces[i])
      if (i === count - 1) sink.end()
    })
  }
}
