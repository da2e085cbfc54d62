const KEY_SHAPES = [
  // The prefixes of OpenAI, Anthropic, Groq, xAI, Hugging Face and others, also when percent-encoded.
  /\b(?:sk|gsk|xai|hf|pk|rk)(?:[-_]|%2D|%5F)[\w*.%-]{8,}/,
  // Google's keys, and JSON Web Tokens.
  /\bAIza[\w-]{20,}/,
  /\beyJ[\w.-]{20,}/,
  // Whatever follows a word that announces a key.
  /(?<=\bBearer(?: |%20|\+))\S+/,
  /(?<=(?:key|token|secret)["']?(?:=|%3D|: ?["']))[^\s"'&]{6,}/,
  // A password, which may be short: after its name, and in a URL.
  /(?<=(?:password|passwd|passphrase|_pass|_pwd)["']?(?:=|%3D|: ?)["'])[^\n"']+/,
  /(?<=(?:password|passwd|passphrase|_pass|_pwd)(?:=|%3D)|_pass(?:word)?: )[^\s"'&]+/,
  /(?<=:\/\/[^\s/:@]{0,100}:)(?!\d+\/)\S{1,200}(?=@)/,
]
const KEY = new RegExp(KEY_SHAPES.map(({ source }) => source).join('|'), 'gi')
const REDACTED = '[redacted]'
/** A shorter part of a key could be an ordinary word. */
const MIN_PART_CHARACTERS = 6
/** Providers show this much of each end of a key that they refuse, as in `abcd****wxyz`. */
const SHOWN_END_CHARACTERS = 4

/** Error text with keys taken out. A word goes if it holds any part of the `secrets` that we know, however encoded. */
export function redact(text: string, secrets: readonly string[] = []): string {
  const withoutWhole = secrets
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(wholeSecret(secret), REDACTED), text)
  const withoutParts = withoutWhole.replaceAll(/[^\s"'`,;()<>]+/g, (word) =>
    secrets.some((secret) => holdsPartOf(decodeEscapes(word), secret)) ? REDACTED : word,
  )
  return withoutParts.replaceAll(KEY, REDACTED)
}

/** A short secret, such as the password `app`, is also a part of ordinary words. */
function wholeSecret(secret: string): RegExp | string {
  return secret.length < MIN_PART_CHARACTERS
    ? new RegExp(`(?<![a-z\\d])${RegExp.escape(secret)}(?![a-z\\d])`, 'g')
    : secret
}

function holdsPartOf(word: string, secret: string): boolean {
  if (secret.length < MIN_PART_CHARACTERS) return word === secret
  const bare = word.replaceAll(/^[.…*:=]+|[.…*:]+$/g, '')
  const showsEnd = bare.endsWith(secret.slice(-SHOWN_END_CHARACTERS))
  const showsStart = bare.startsWith(secret.slice(0, SHOWN_END_CHARACTERS)) && /\*|\.\.|…/.test(word)
  return showsEnd || showsStart || partsOf(secret, MIN_PART_CHARACTERS).some((part) => word.includes(part))
}

function partsOf(secret: string, length: number): string[] {
  return Array.from({ length: Math.max(1, secret.length - length + 1) }, (_, i) => secret.slice(i, i + length))
}

/** Undoes percent-encoding and the escapes of JSON and Python, in which servers quote what they were sent. */
export function decodeEscapes(text: string): string {
  return text
    .replaceAll(/(?:%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`a=${escapes}`).get('a') ?? escapes)
    .replaceAll(/\\+u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replaceAll(/\\+[nrt]/g, ' ')
    .replaceAll(/\\+(?=[/"'])/g, '')
}

/** In a reply, only a longer part is taken for a key, because a false match would spoil the text. */
const MIN_REPLY_PART_CHARACTERS = 8

/** Returns a function that stars out any part of these secrets, and keeps the text's length. */
export function secretMasker(secrets: readonly string[]): (text: string) => string {
  const parts = secrets
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .flatMap((form) => partsOf(form, MIN_REPLY_PART_CHARACTERS))
  const uniqueParts = [...new Set(parts)]
  return (text) => {
    const found = uniqueParts.filter((part) => text.includes(part))
    if (found.length === 0) return text
    const characters = text.split('')
    for (const part of found) {
      for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
        characters.fill('*', at, at + part.length)
      }
    }
    return characters.join('')
  }
}
