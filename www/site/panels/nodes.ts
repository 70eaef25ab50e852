// Making nodes. Text is always added as text.

type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

function dress<Made extends Element>(
  element: Made,
  attributes: Attributes,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dress(document.createElement(tag), attributes, children);
}

export function draw(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  arrow: "M12 19V5M6 11l6-6 6 6",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  return draw(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    draw("path", { d: ICONS[name] }),
  );
}

export function dropdown(
  options: [value: string, label: string][],
  chosen: string,
  choose: (value: string) => void,
): HTMLSelectElement {
  const select = make(
    "select",
    {},
    ...options.map(([value, label]) =>
      make("option", { value, selected: value === chosen }, label),
    ),
  );
  select.addEventListener("change", () => choose(select.value));
  return select;
}

export function field(label: string, control: HTMLElement, hint?: string): HTMLElement {
  return make(
    "label",
    { class: "field" },
    make("span", {}, label, hint && make("small", {}, hint)),
    control,
  );
}

export function table(label: string, headings: string[], rows: Child[][]): HTMLElement {
  const head = make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)));
  const body = rows.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell))));
  return make(
    "table",
    { "aria-label": label },
    make("thead", {}, head),
    make("tbody", {}, ...body),
  );
}
