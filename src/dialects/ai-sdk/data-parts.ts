import { badOption } from '../../common/error.ts'
import type { Dialect, Json } from '../dialect.ts'
import { aiSdk } from './read.ts'

/** The UI message stream, where these data parts hold text too. Each is a type, or a type and a path into its data. */
export function aiSdkWithDataParts(names: readonly string[]): Dialect {
  if (!Array.isArray(names) || !names.every((name) => /^data-\S+$/.test(name))) {
    throw badOption("dataParts is a list of types, as in ['data-textDelta'], or of paths, as in ['data-note.text']")
  }
  const pathsByType = new Map(names.map((name: string) => [name.split('.')[0], name.split('.').slice(1)]))
  return {
    ...aiSdk,
    reader(listener) {
      const reader = aiSdk.reader(listener)
      const drafts = new Map<string, { text: string }>()
      return {
        ...reader,
        read(part) {
          const path = pathsByType.get(part.type)
          const text: unknown = path?.reduce((value: Json, key) => value?.[key], part.data)
          if (part.type === 'start-step') drafts.clear()
          if (typeof text !== 'string') return reader.read(part)
          // Some apps send each new piece, and others the whole draft so far.
          const key = `${part.type} ${part.id}`
          const draft = drafts.get(key) ?? { text: '' }
          const piece = text.startsWith(draft.text) ? text.slice(draft.text.length) : text
          drafts.set(key, Object.assign(draft, { text: draft.text + piece }))
          listener.token('text', piece, draft)
        },
      }
    },
  }
}
