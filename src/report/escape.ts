/** Control characters and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** Users' text for one line of a terminal or a CI log, where escape codes and `::command::` would act. */
export function plain(text: string): string {
  return text
    .replaceAll(UNPRINTABLE, (character) =>
      character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    .replace(/^(\s*):(?=:)/, '$1:\\')
    .replaceAll('##[', '##\\[')
}

/** Like `plain`, but keeps the line breaks. */
export function plainLines(text: string, indent = ''): string {
  return text
    .split('\n')
    .map((line) => indent + plain(line))
    .join('\n')
}

export function markdown(text: string): string {
  return plain(text).replaceAll(/[\\`*[\]<>|&~#!$@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi, '\\$&')
}

/** One word of a POSIX shell command. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

export function html(text: string): string {
  return plainLines(text).replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
}
