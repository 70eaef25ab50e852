import { start } from "#board";
import css from "./styles/first.scss?inline";
import { withCode } from "../engine/errors.js";
import { loadLanguage } from "../intl/languages.js";
import type { OldData } from "../library/old-data.js";
import { oldKeys } from "../library/old-keys.js";
import { BOARD } from "../locales/en/board.js";
import { storageKeyOf, type AttributeName, type Host } from "./attributes.js";
import { PROBLEMS } from "./errors.js";
import { send } from "./events.js";
import type { Faces } from "./faces.js";
import { LabelSet, type Labels } from "./labels.js";
import { importFaceStyles, importKeeper, importLayers } from "./later-parts.js";
import type { LiveGame } from "./live-game.js";
import { loadBoard } from "./load-board.js";
import { Starter } from "./starter.js";
import type { Action } from "./view/buttons.js";
import { failureView } from "./view/failure.js";
import { GameView } from "./view/game-view.js";
import { Styles } from "./view/styles.js";
import { isGameAttribute } from "./wanted-game.js";

/** Compiles the empty module, which fails only where wasm is missing or blocked. */
function canRunWasm(): boolean {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
    return true;
  } catch {
    return false;
  }
}

/** Opens an element's game when it joins a page, and frees it when it leaves. */
export class Lifecycle {
  game: LiveGame | undefined;
  labels = new LabelSet();
  ready!: Promise<void>;

  #root: ShadowRoot;
  #styles: Styles;
  #view: GameView | undefined;
  #starter: Starter;
  /** It loads with the board. */
  #LiveGame!: typeof LiveGame;
  /** Settles once the latest `locale` has been followed. */
  #languageLoaded: Promise<void> | undefined;
  /** Settles once the faces have their styles. */
  #facesStyled: Promise<void> | undefined;
  /** Settles `ready`. It is there only while nothing has begun to open the game. */
  #settle: ((opening: Promise<void>) => void) | undefined;
  /** The game of an element with no storage, kept while it is off the page. */
  #detached = "";
  #act = (action: Action): void => (this.game ?? this.#starter).act(action);

  constructor(private readonly host: Host) {
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#starter = new Starter(host, this.#root);
    this.#styles = new Styles(this.#root);
    this.#styles.set("first", css);
    this.#renewReady();
  }

  #renewReady(): void {
    this.ready = new Promise((resolve) => (this.#settle = resolve));
    // A failure is also shown and sent as an event, so nobody has to be awaiting this.
    this.ready.catch(() => {});
  }

  connect(): void {
    this.#settle?.(this.#open());
    this.#settle = undefined;
  }

  /** A framework that moves an element puts it back before this looks. */
  disconnect(): void {
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      if (this.#view) this.#closeView();
      if (!this.game) return;
      this.#detached = this.game.close();
      this.game = undefined;
      this.host.removeAttribute("data-ready");
      this.#renewReady();
    });
  }

  followDocument(): void {
    this.#styles.apply();
    this.#starter.stop();
    this.game?.board.listen(this.host, this.#root);
  }

  async #open(): Promise<void> {
    this.#languageLoaded = this.#followLocale();
    // The script that connects the element may go on to set its attributes.
    await Promise.resolve();
    const looks = this.#loadLooks();
    // The board's download waits for this, so that it cannot hold the first tile up.
    await this.#starter.show(() => this.#openView(), this.#languageLoaded);
    this.#LiveGame = await loadBoard().catch(async (cause: unknown) => {
      await this.#languageLoaded;
      throw this.#failToStart(cause);
    });
    const key = storageKeyOf(this.host);
    // If the reader fails to download, the next visit tries again.
    const old =
      oldKeys(key).length > 0
        ? await importKeeper()
            .then(({ readOldData }) => readOldData(key))
            .catch(() => undefined)
        : undefined;
    await Promise.all([this.#languageLoaded, looks, this.#facesStyled, this.#starter.released]);
    if (!this.host.isConnected) {
      this.#renewReady();
      return this.ready;
    }
    this.#startGame(key === storageKeyOf(this.host) ? old : undefined);
  }

  #openView(): GameView {
    return (this.#view ??= new GameView(this.host, this.#styles, this.labels, this.#act));
  }

  #closeView(): void {
    this.#starter.stop();
    this.#view?.close();
    this.#view = undefined;
    this.#root.replaceChildren();
  }

  #startGame(old?: OldData): void {
    const [lines, begun] = [
      old?.lines ?? this.#detached,
      this.#starter.handOver(this.ready, this.#act),
    ];
    const saves = { key: storageKeyOf(this.host), lines, old, begun };
    this.#detached = "";
    this.game = new this.#LiveGame(this.host, this.#root, this.#openView(), saves);
    this.host.toggleAttribute("data-ready", true);
    this.game.start();
  }

  /** The usual game is styled by the first sheet alone. These looks would flash without the later one. */
  async #loadLooks(): Promise<void> {
    if (this.host.palette !== "prism" && !this.host.directionButtons) return;
    await importLayers().then(
      ({ css }) => this.#styles.set("later", css),
      () => {},
    );
  }

  #failToStart(cause: unknown): Error {
    // A download can fail in any way: no network, an error page, or half a file.
    const code = canRunWasm() ? "download-failed" : "cannot-start";
    const message = this.labels.text(PROBLEMS[code]);
    const retry = (): void => {
      this.#root.replaceChildren();
      this.#renewReady();
      this.connect();
    };
    this.#closeView();
    this.#root.replaceChildren(
      failureView(
        message,
        this.labels.text("retry"),
        code === "download-failed" ? retry : undefined,
      ),
    );
    send(this.host, "game-error", { score: 0, message, code });
    return withCode(new Error(BOARD[PROBLEMS[code]], { cause }), code);
  }

  followAttribute(name: AttributeName, hasChanged: boolean): void {
    // Play can leave the size that the attribute names, so setting it again is a request too.
    if (!hasChanged && name !== "size") return;
    if (hasChanged && (isGameAttribute(name) || name === "storage-key")) this.#detached = "";
    this.#starter.followAttribute(name);
    if (name === "locale") this.#languageLoaded = this.#followLocale();
    else if (name !== "storage-key") this.game?.followAttribute(name);
    else if (this.game) {
      this.game.close();
      this.#closeView();
      this.#startGame();
    }
  }

  async #followLocale(): Promise<void> {
    const locale = this.host.locale;
    const language = await loadLanguage(locale === "auto" ? document.documentElement.lang : locale);
    const isCurrent = locale === this.host.locale;
    if (isCurrent && language.tag !== this.labels.language.tag)
      this.#relabel(new LabelSet(language, this.labels.given, this.labels.faces));
  }

  setLabels(given: Partial<Labels>): void {
    this.#relabel(new LabelSet(this.labels.language, given, this.labels.faces));
  }

  setFaces(faces: Faces): void {
    this.#relabel(new LabelSet(this.labels.language, this.labels.given, faces));
    this.#styleFaces();
  }

  /** If this fails to download, a face's text still shows, in the numbers' type. */
  #styleFaces(): void {
    const miss = (): void => this.game?.missing.add("faces", () => this.#styleFaces());
    this.#facesStyled = Promise.all([importFaceStyles(), start()]).then(
      ([{ faceStyles }]) => this.#styles.set("faces", faceStyles(this.labels.faces)),
      () => void this.ready.then(miss, () => {}),
    );
  }

  #relabel(labels: LabelSet): void {
    this.labels = labels;
    this.#view?.setLabels(labels);
    this.game?.board.setFaces(labels.faces);
  }
}
