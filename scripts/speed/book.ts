// One book in two languages, as real text that nothing here was tuned on: the Debian Reference, by Osamu Aoki.
import { existsSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { decodeGenerator, encode } from 'gpt-tokenizer'

const FOLDER = '/usr/share/debian-reference'
/** Tables, commands and lists of contents are no prose. */
const NOT_PROSE = /[|$#]|--|\.\.\./

/** Its prose in a model's tokens. Undefined without Debian's package, such as debian-reference-de. */
export function bookTokens(language: 'de' | 'zh-cn'): string[] | undefined {
  const path = `${FOLDER}/debian-reference.${language}.txt.gz`
  if (!existsSync(path)) return undefined
  const lineBreak = language === 'de' ? ' ' : ''
  const paragraphs = String(gunzipSync(readFileSync(path)))
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replaceAll(/\s*\n\s*/g, lineBreak))
    .filter((paragraph) => paragraph.length > 20 && !NOT_PROSE.test(paragraph))
    .filter((paragraph) => language === 'de' || isMostlyChinese(paragraph))
  return [...decodeGenerator(encode(paragraphs.join('\n\n')))].filter(Boolean)
}

function isMostlyChinese(text: string): boolean {
  return (text.match(/\p{sc=Han}/gu)?.length ?? 0) > text.length / 2
}
