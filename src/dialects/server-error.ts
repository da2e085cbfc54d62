import type { Json } from './dialect.ts'

export function tryParse(text: string): Json {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The message of an error in any provider's shape. Its other fields can quote the request. */
export function describeError(error: Json): string {
  const found: unknown[] = [
    error,
    error?.error?.message,
    error?.error,
    error?.message,
    error?.errorText,
    error?.detail,
    describeProblems(error?.detail ?? error?.message?.detail ?? error?.error?.detail),
    error?.detail?.message,
    error?.error?.type,
  ]
  return found.find((value) => typeof value === 'string') ?? 'the server reported an error'
}

/** FastAPI and Mistral list each field that they refuse. */
function describeProblems(problems: Json): string | undefined {
  if (!Array.isArray(problems)) return undefined
  const lines = problems.flatMap((problem: Json) => {
    if (typeof problem?.msg !== 'string') return []
    const place = [problem.loc].flat().filter((key) => typeof key === 'string' || typeof key === 'number')
    return [place.length > 0 ? `${place.join('.')}: ${problem.msg}` : problem.msg]
  })
  return lines.join('; ') || undefined
}
