import { StreamfeelError } from '../common/error.ts'

/** A vLLM run is one value, at about 20 characters a token. */
export const MAX_VALUE_CHARACTERS = 256 * 2 ** 20
const MAX_DEPTH = 64

export interface JsonSlice {
  text: string
  line: number
  /** The file ended before this value did. */
  isCutShort?: boolean
}

const NEWLINE = 10
const QUOTE = 34
const BACKSLASH = 92
const OPEN_BRACE = 123
const CLOSE_BRACE = 125
/** Set on a square bracket, this bit makes it the matching brace. */
const BRACKET_TO_BRACE = 32

/**
 * Cuts text that comes in pieces into its top-level objects: one object, an array of them, JSON Lines, or several
 * pretty-printed ones. It only counts brackets. A broken object is still handed on, for the parser to name the fault.
 */
export class JsonSplitter {
  private line = 1
  private startLine = 1
  private held = ''
  /** 0 between objects. */
  private depth = 0
  private inString = false
  /** A backslash was the last character of the previous piece. */
  private escaped = false
  /** What a top-level array allows next. */
  private array: 'outside' | 'opened' | 'item' | 'comma' = 'outside'
  /** A top-level string is being read. It has no depth. */
  private isBareString = false
  private readonly takesStrings: boolean

  /** With `takesStrings`, a string is a value too, as in a list of prompts. */
  constructor({ takesStrings = false } = {}) {
    this.takesStrings = takesStrings
  }

  *push(piece: string): Generator<JsonSlice> {
    let at = 0
    while (at < piece.length) {
      if (!this.held) at = this.skipToObject(piece, at)
      if (at === piece.length) return
      const end = this.scanObject(piece, at)
      this.held += piece.slice(at, end)
      at = end
      if (this.held.length > MAX_VALUE_CHARACTERS) this.refuse(`is over ${MAX_VALUE_CHARACTERS / 2 ** 20} MiB`)
      if (this.depth === 0 && !this.isBareString) yield this.take()
    }
  }

  *end(): Generator<JsonSlice> {
    if (this.held) yield { ...this.take(), isCutShort: this.array === 'outside' }
    else if (this.array !== 'outside') this.fail('the array is never closed, so the file is cut short')
  }

  private take(): JsonSlice {
    const text = this.held
    this.held = ''
    this.inString = false
    if (this.array !== 'outside') this.array = 'item'
    return { text, line: this.startLine }
  }

  private skipToObject(piece: string, from: number): number {
    for (let at = from; at < piece.length; at++) {
      const character = piece[at]
      if (character === '\n') this.line++
      else if ((character === '{' || (character === '"' && this.takesStrings)) && this.array !== 'item') {
        this.isBareString = character === '"'
        this.startLine = this.line
        return at
      } else if (character === '[' && this.array === 'outside') this.array = 'opened'
      else if (character === ',' && this.array === 'item') this.array = 'comma'
      else if (character === ']' && (this.array === 'item' || this.array === 'opened')) this.array = 'outside'
      // trim() also drops the byte order marks that joined files hold.
      else if (character.trim()) {
        this.fail(`expected ${this.array === 'item' ? '"," or "]"' : 'an object'}, found ${JSON.stringify(character)}`)
      }
    }
    return piece.length
  }

  /** Returns the offset where the object ends, or the piece's length. */
  private scanObject(piece: string, from: number): number {
    let { depth, inString } = this
    let at = from + Number(this.escaped)
    for (; at < piece.length; at++) {
      const code = piece.charCodeAt(at)
      if (code === QUOTE) {
        inString = !inString
        if (depth > 0 || inString) continue
        this.isBareString = false
        at++
        break
      } else if (code === NEWLINE) {
        if (inString || this.nextLineIsNewObject(piece, from, at)) {
          depth = 0
          this.isBareString = false
          break
        }
        this.line++
      } else if (inString) {
        if (code === BACKSLASH) at++
      } else if ((code | BRACKET_TO_BRACE) === OPEN_BRACE) {
        if (++depth > MAX_DEPTH) this.refuse(`is nested more than ${MAX_DEPTH} deep`)
      } else if ((code | BRACKET_TO_BRACE) === CLOSE_BRACE && --depth === 0) {
        at++
        break
      }
    }
    this.escaped = at > piece.length
    this.depth = depth
    this.inString = inString
    return Math.min(at, piece.length)
  }

  /** Keeps a line of JSON Lines that was cut short from swallowing the lines after it. */
  private nextLineIsNewObject(piece: string, from: number, newline: number): boolean {
    if (piece.charCodeAt(newline + 1) !== OPEN_BRACE) return false
    const before = piece.slice(from, newline).trimEnd() || this.held.trimEnd()
    return !'[,:'.includes(before.slice(-1))
  }

  private fail(cause: string): never {
    throw new StreamfeelError('bad_json', `line ${this.line}: not valid JSON: ${cause}`)
  }

  private refuse(cause: string): never {
    throw new StreamfeelError('over_limit', `line ${this.startLine}: the value that starts here ${cause}`)
  }
}

/** Applies the nesting limit to a whole JSON text of any type, which must happen before the parser runs. */
export function assertShallow(text: string): void {
  new JsonSplitter().push(`{"":${text}}`).next()
}
