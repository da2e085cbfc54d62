import type { Importer } from './importer.ts'

/** `request_timing` is already a timing record. */
export const inferscope: Importer = {
  recognises: (value) => 'request_timing' in value,
  read: (value) => [value.request_timing],
}
