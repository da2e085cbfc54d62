const INNERMOST_GROUP = /(?<!\\)\((?:\?:)?([^()|]*)(?:\|[^()]*)?\)(\?|\*|\+|\{\d+,?\d*\})?/
/** A character or a class of them, and how often it comes. */
const ATOM = /(\[(?:\\.|[^\]])+\]|\\.|[^^$])(\?|\*|\+|\{\d+,?\d*\})?/g
const CHARACTERS = [...'aA1 -_.:/@#+'.split(''), ...Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i))]
const MAX_REPEATS = 100
const MAX_PATTERN_CHARACTERS = 500

function repeatsOf(quantifier = ''): number {
  if (quantifier === '?' || quantifier === '*') return 0
  return Math.min(MAX_REPEATS, Number(/\d+/.exec(quantifier)?.[0] ?? 1))
}

/** The shortest text that a plain regular expression matches, by the first of each choice. Undefined for others. */
export function exampleOfPattern(pattern: string): string | undefined {
  let flat = pattern
  while (INNERMOST_GROUP.test(flat) && flat.length <= MAX_PATTERN_CHARACTERS) {
    flat = flat.replace(INNERMOST_GROUP, (_, choice: string, quantifier?: string) =>
      choice.repeat(repeatsOf(quantifier)),
    )
  }
  try {
    const pieces = flat.split(/(?<!\\)\|/)[0].matchAll(ATOM)
    return Array.from(pieces, ([, atom, quantifier]) => {
      const expression = new RegExp(`^${atom}$`)
      return (CHARACTERS.find((one) => expression.test(one)) ?? atom).repeat(repeatsOf(quantifier))
    }).join('')
  } catch {
    return undefined
  }
}
