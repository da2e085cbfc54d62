type Child = Node | string | false | undefined

/** Strings become text nodes, so nothing from a result is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties)
  for (const child of children) if (child) node.append(child)
  return node
}

export function section(title: string, lead: string, ...children: Child[]): HTMLElement {
  return element('section', {}, element('h2', {}, title), element('p', { className: 'lead' }, lead), ...children)
}

export function choice(
  label: string,
  options: readonly string[],
  selected: number,
  onChange: (index: number) => void,
): HTMLLabelElement {
  const select = element('select', { onchange: () => onChange(select.selectedIndex) })
  for (const [i, text] of options.entries()) select.add(new Option(text, text, false, i === selected))
  return element('label', {}, element('span', {}, label), select)
}

export interface Figure {
  node: HTMLElement
  redraw(this: void): void
}

/** A plot that is drawn at its box's width, and again when that changes. */
export function figure(draw: (width: number) => Node): Figure {
  const node = element('div', { className: 'figure' })
  let width = 0
  const redraw = (): void => {
    if (width > 0) node.replaceChildren(draw(width))
  }
  new ResizeObserver(() => {
    if (node.clientWidth === width) return
    width = node.clientWidth
    // Drawing changes the box's height, which may not happen while sizes are being observed.
    requestAnimationFrame(redraw)
  }).observe(node)
  return { node, redraw }
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `…${text.slice(1 - length)}` : text
}
