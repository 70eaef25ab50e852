/** A sheet serves only the document that made it. There, every game shares one for each text. */
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

/** A shadow root's styles, which come in parts. */
export class Styles {
  #parts = { first: "", later: "", faces: "" };

  constructor(private readonly root: ShadowRoot) {}

  set(part: "first" | "later" | "faces", css: string): void {
    this.#parts[part] = css;
    this.apply();
  }

  /** Needed again once the element has moved to another document. */
  apply(): void {
    const page = this.root.ownerDocument;
    const [view, known] = [page.defaultView, sheets.get(page) ?? {}];
    if (!view) return;
    sheets.set(page, known);
    this.root.adoptedStyleSheets = Object.values(this.#parts).map((css) => {
      if (!known[css]) (known[css] = new view.CSSStyleSheet()).replaceSync(css);
      return known[css];
    });
  }
}
