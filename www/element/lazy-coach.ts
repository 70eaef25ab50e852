import type { RawBoard } from "#board";
import { lazyImport } from "../browser/lazy-import.js";
import type { Host } from "./attributes.js";
import type { BoardCoach } from "./board-coach.js";
import { leftPage } from "../engine/errors.js";
import { downloadFailed, type Problem } from "./errors.js";
import type { GameView } from "./view/game-view.js";

const importCoach = lazyImport("board-coach", () => import("./board-coach.js"));

/** A board's coach, whose code loads on first use. */
export class LazyCoach {
  loaded: BoardCoach | undefined;
  #isClosed = false;

  constructor(
    private readonly host: Host,
    private readonly board: RawBoard,
    private readonly view: GameView,
    private readonly warn: (problem: Problem, retry: () => void) => void,
  ) {}

  async load(): Promise<BoardCoach> {
    if (this.loaded) return this.loaded;
    const [{ BoardCoach }, layers] = await Promise.all([
      importCoach().catch(downloadFailed),
      this.view.loadLayers(),
    ]);
    if (this.#isClosed) throw leftPage();
    return (this.loaded ??= new BoardCoach(this.host, this.board, this.view, layers, this.warn));
  }

  /** For what nobody awaits, so that a failure is shown on the board. */
  use(work: (coach: BoardCoach) => void): void {
    if (this.loaded) return work(this.loaded);
    this.load().then(work, () => this.#isClosed || this.warn("coach-failed", () => this.use(work)));
  }

  /** Follows a change of the attributes or of the game. */
  update(): void {
    const { autoplay, warn, strict } = this.host;
    if (!this.loaded && !autoplay && (!warn || strict)) return;
    this.use((coach) => {
      coach.autoplay.update();
      coach.warner.update();
      coach.lateWarner.update();
    });
  }

  /** Autoplay, if it is on or has been. It loads the coach for no other reason. */
  tellAutoplay(news: "stop" | "endWithGame"): void {
    if (this.loaded || this.host.autoplay) this.use(({ autoplay }) => autoplay[news]());
  }

  close(): void {
    this.#isClosed = true;
    this.loaded?.close();
  }
}
