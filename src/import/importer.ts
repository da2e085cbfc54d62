/** Reads one tool's trace files. */
export interface Importer {
  /** Whether this top-level JSON object is the tool's. */
  recognises(value: Record<string, unknown>): boolean
  /** The requests in it, shaped as timing records. The caller checks them. */
  read(value: Record<string, unknown>): unknown[]
}
