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

/**
 * A plot that is drawn at its box's width, and again when that changes. A screen reader hears its description alone.
 */
export function figure(description: string, draw: (width: number) => Node): Figure {
  const picture = element('div', { ariaHidden: 'true' })
  const node = element('div', { className: 'figure', role: 'img', ariaLabel: description }, picture)
  let width = 0
  const redraw = (): void => {
    if (width > 0) picture.replaceChildren(draw(width))
  }
  new ResizeObserver(() => {
    if (node.clientWidth === width) return
    width = node.clientWidth
    // Drawing changes the box's height, which may not happen while sizes are being observed.
    requestAnimationFrame(redraw)
  }).observe(node)
  return { node, redraw }
}

/** A box that a keyboard can scroll sideways. */
export function scrolling(label: string, ...children: Child[]): HTMLElement {
  return element('div', { className: 'scroll', tabIndex: 0, role: 'group', ariaLabel: label }, ...children)
}

export function simpleTable(titles: readonly string[], rows: readonly HTMLElement[]): HTMLElement {
  const head = element('tr', {}, ...titles.map((title) => element('th', { scope: 'col' }, title)))
  return element('table', {}, element('thead', {}, head), element('tbody', {}, ...rows))
}
