import { readdirSync, readFileSync } from 'node:fs'
import { decodeGenerator, encode } from 'gpt-tokenizer/encoding/o200k_base'

/** The passages as o200k tokens. A token that is part of a character joins the next, as it does in a real server. */
export function passageSource(): string {
  const lines = readdirSync('passages')
    .toSorted()
    .map((file) => {
      const paragraphs = readFileSync(`passages/${file}`, 'utf8').trimEnd().split('\n---\n')
      const rows = paragraphs.map((paragraph) => {
        const tokens = [...decodeGenerator(encode(`${paragraph}\n\n`))].filter(Boolean)
        if (tokens.join('') !== `${paragraph}\n\n`) throw new Error(`${file} does not survive the tokenizer.`)
        return `  ${JSON.stringify(tokens)},\n`
      })
      return `export const ${file.replace('.txt', '')}: readonly string[][] = [\n${rows.join('')}]\n`
    })
  return lines.join('')
}
