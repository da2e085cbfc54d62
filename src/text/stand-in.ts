const LETTERS = 'loremipsumdolorsitametconsecteturadipiscingelit'
const IDEOGRAPHS = '文字示例内容占位'

/** Text of the same length and shape that says nothing: only white space, plain punctuation and case remain. */
export function standIn(text: string): string {
  return text.replaceAll(/[^\s.,;:!?。，、！？]/gu, (character: string, offset: number) => {
    if (/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/u.test(character)) {
      return IDEOGRAPHS[offset % IDEOGRAPHS.length].repeat(character.length)
    }
    const letter = LETTERS[offset % LETTERS.length].repeat(character.length)
    return /\p{Lu}/u.test(character) ? letter.toUpperCase() : letter
  })
}
