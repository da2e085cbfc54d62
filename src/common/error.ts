/** What kind of input was refused. */
export type ErrorCode =
  | 'bad_option'
  | 'bad_policy'
  | 'bad_transform'
  | 'bad_json'
  | 'bad_record'
  | 'no_timings'
  | 'bad_document'
  | 'newer_format'
  | 'over_limit'
  | 'unreadable'
  | 'unwritable'
  | 'not_ready'
  | 'unsupported'

/** Bad input. A stream that fails is not an error but a recorded outcome. */
export class StreamfeelError extends Error {
  override readonly name = 'StreamfeelError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause })
    this.code = code
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The same error with the place in front. Errors that are not ours are bugs, and pass unchanged. */
export function located(error: unknown, place: string): unknown {
  return error instanceof StreamfeelError
    ? new StreamfeelError(error.code, `${place}: ${error.message}`, error.cause)
    : error
}

/** An option, a flag or a call that cannot be right. */
export function badOption(message: string, cause?: unknown): StreamfeelError {
  return new StreamfeelError('bad_option', message, cause)
}
