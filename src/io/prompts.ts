import { located, StreamfeelError } from '../common/error.ts'
import { isObject } from '../record/check-schema.ts'
import { parseJson } from '../record/json.ts'
import { JsonSplitter } from '../record/split-json.ts'
import { displayName, readText } from './read.ts'

/** One prompt on each line. A `.json` file is a list, and a `.jsonl` file lines, of strings or `{ "prompt": … }`. */
export function readPrompts(path: string): string[] {
  try {
    const text = readText(path)
    const prompts = /\.(?:jsonl?|ndjson)$/i.test(path) ? valuesIn(text).map(promptOf) : linesOf(text).filter(Boolean)
    if (prompts.length === 0) throw new StreamfeelError('bad_document', 'it holds no prompts')
    return prompts
  } catch (error) {
    throw located(error, displayName(path))
  }
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim())
}

function valuesIn(text: string): unknown[] {
  if (/^\s*\[/.test(text)) return [parseJson(text)].flat()
  if (/^\s*"/.test(text)) return linesOf(text).flatMap((line, i) => (line ? [parseJson(line, i + 1)] : []))
  const splitter = new JsonSplitter()
  return [...splitter.push(text), ...splitter.end()].map((slice) => parseJson(slice.text, slice.line))
}

function promptOf(value: unknown, index: number): string {
  const prompt = isObject(value) ? value.prompt : value
  if (typeof prompt === 'string' && prompt) return prompt
  throw new StreamfeelError('bad_document', `item ${index + 1} must be a prompt, or an object with one under "prompt"`)
}
