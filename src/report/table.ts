import stringWidth from 'fast-string-width'
import { markdown, plain } from './escape.ts'

export interface Table {
  head: string[]
  rows: string[][]
  /** The columns that hold words, not numbers. The first of them gives way when the table is too wide. */
  textColumns: number[]
}

const MAX_COLUMNS = 100
const GAP = '  '

/** For a terminal of 100 columns. A name that does not fit gets a line of its own, so that none of it is lost. */
export function textTable({ head, rows, textColumns }: Table, indent = ''): string {
  const cells = [head, ...rows].map((row) => row.map(plain))
  const widths = head.map((_, column) => cells.reduce((widest, row) => Math.max(widest, stringWidth(row[column])), 0))
  const [flexible] = textColumns
  const excess = widths.reduce((sum, width) => sum + width + GAP.length, indent.length - GAP.length) - MAX_COLUMNS
  if (excess > 0) widths[flexible] = Math.max(head[flexible].length, widths[flexible] - excess)
  const line = (row: string[]): string => {
    const padded = row.map((cell, column) => {
      const padding = ' '.repeat(Math.max(0, widths[column] - stringWidth(cell)))
      return textColumns.includes(column) ? cell + padding : padding + cell
    })
    return (indent + padded.join(GAP)).trimEnd()
  }
  return cells
    .flatMap((row) => {
      if (stringWidth(row[flexible]) <= widths[flexible]) return [line(row)]
      return [line(row.slice(0, flexible + 1)), line(row.map((cell, column) => (column <= flexible ? '' : cell)))]
    })
    .join('\n')
}

export function markdownTable({ head, rows, textColumns }: Table): string {
  const rule = head.map((_, column) => (textColumns.includes(column) ? '---' : '---:'))
  return [head.map(markdown), rule, ...rows.map((row) => row.map(markdown))]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n')
}
