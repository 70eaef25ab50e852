// Making and changing the view's nodes. A move only changes text and attributes, and creates nothing.

export function make(tag: string, className: string, ...children: Node[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export const div = (className: string, ...children: Node[]): HTMLElement =>
  make("div", className, ...children);

/** Hosts can style it with `::part()`, under its first class's name. */
export const part = (className: string, ...children: Node[]): HTMLElement =>
  setAttributes(div(className, ...children), { part: className.split(" ")[0] });

/** A browser's "Translate this page" would rewrite its numbers, and replace the nodes that hold them. */
export const untranslated = (element: HTMLElement): HTMLElement =>
  setAttributes(element, { translate: "no" });

export const slot = (name: string): HTMLElement => setAttributes(make("slot", ""), { name });

/** `undefined` removes. A write that changes nothing is skipped, since it would restyle. */
export function setAttributes<Target extends Element>(
  element: Target,
  attributes: Record<string, string | undefined>,
): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  return element;
}

export function setText(node: Text, text: string): void {
  if (node.data !== text) node.data = text;
}
