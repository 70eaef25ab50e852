import { RawBoard, type RawGameState, type RawUpdate } from "#board";
import type { ProblemToast } from "../library/keeper.js";
import type { OldData } from "../library/old-data.js";
import type { AttributeName, Host } from "./attributes.js";
import { LazyCoach } from "./lazy-coach.js";
import { PROBLEMS, type Problem } from "./errors.js";
import { send } from "./events.js";
import { importSounds } from "./later-parts.js";
import { LibraryLink } from "./library-link.js";
import { MissingParts } from "./missing-parts.js";
import { takeOver } from "./other-games.js";
import type { Announcer } from "./view/announcer.js";
import type { Action } from "./view/buttons.js";
import type { GameView } from "./view/game-view.js";
import { isGameAttribute, wantedGame, type GameAttribute } from "./wanted-game.js";

/** Where a game is kept, and the rows that it opens with besides. */
export interface Saves {
  key: string;
  lines: string;
  old?: OldData;
  /** The starter's game. */
  begun?: string;
}

/** The page's games that have started and not closed. */
const live = new Set<LiveGame>();

/** An element's game while it is on a page. It joins Rust's board to the view, the coach and the library. */
export class LiveGame {
  readonly board: RawBoard;
  readonly coach: LazyCoach;
  readonly missing = new MissingParts(
    (retry) => this.#warn("download-failed", retry),
    () => this.view.toast.hide(PROBLEMS["download-failed"]),
  );
  readonly library: LibraryLink;
  state: RawGameState;
  /** The state before that. */
  #previous: RawGameState | undefined;
  #sounds: typeof import("./sound.js") | undefined;
  #deadline: number | undefined;
  #gamesShown = 0;

  constructor(
    private readonly host: Host,
    root: ShadowRoot,
    readonly view: GameView,
    { key, lines, old, begun }: Saves,
  ) {
    const wanted = wantedGame(host, (error) => this.#sendError(error));
    this.board = RawBoard.open(this.view.grid, key, lines, wanted, (update) => {
      if (live.has(this)) this.#receive(update);
    });
    takeOver(this.board, begun);
    this.board.listen(host, root);
    this.board.setFaces(view.labels.faces);
    this.state = this.board.state();
    this.coach = new LazyCoach(host, this.board, this.view, (problem, retry) =>
      this.#warn(problem, retry),
    );
    const toast: ProblemToast = {
      show: (problem) => this.#warn(problem),
      hide: (problem) => this.view.toast.hide(PROBLEMS[problem]),
    };
    this.library = new LibraryLink(key, this.board, toast, old);
    view.showIn(root);
    view.addLayers(this.board, this.missing);
  }

  /** Paints the game and sends its first events. */
  start(): void {
    live.add(this);
    this.#configure();
  }

  /** Gives the game's rows, if no storage keeps them. */
  close(): string {
    live.delete(this);
    clearTimeout(this.#deadline);
    this.board.close();
    const lines = this.board.lines();
    this.coach.close();
    void this.library.close();
    return this.library.storageKey ? "" : lines;
  }

  /** The browser tells only other tabs of a write, and two elements with one key are like two tabs. */
  #tellOthers(): void {
    for (const other of live) {
      if (
        other !== this &&
        other.library.storageKey === this.library.storageKey &&
        other.library.storageKey
      )
        queueMicrotask(() => live.has(other) && other.board.take(""));
    }
  }

  followAttribute(name: AttributeName): void {
    if (isGameAttribute(name)) this.#switchGame(name);
    else this.#configure();
  }

  #switchGame(changed: GameAttribute): void {
    // Any other change stays on the size in play. A removed size is the default again.
    const size =
      changed === "size" ? (this.host.size ?? 4) : `${this.state.rows}x${this.state.columns}`;
    let isRefused = false;
    const wanted = wantedGame(
      this.host,
      (error, name) => {
        isRefused ||= name === changed;
        // A board can be too small for the goal, and then has its own.
        if (name === changed || (name === "goal" && changed === "size")) this.#sendError(error);
      },
      String(size),
    );
    if (!isRefused) this.board.switch(wanted);
  }

  /** Rust ends the game. It needs only to be called when the time is up. */
  #awaitDeadline(): void {
    clearTimeout(this.#deadline);
    if (!this.state.timeLimit || (this.state.over && !this.state.canUndo)) return;
    this.#deadline = setTimeout(
      () => {
        this.board.checkTime();
        if (this.view.state) this.#awaitDeadline();
      },
      // A device that sleeps holds its timers back.
      Math.min(this.board.timeLeft() || 1000, 1000),
    );
  }

  #configure(): void {
    const { host } = this;
    this.board.configure({
      takesPageInput: host.input === "page",
      isReadonly: host.readonly,
      isStrict: host.strict,
      canRestart: !host.noRestart,
      hasLetterKeys: host.letterKeys === "on",
      wantsWarnings: host.warn && !host.strict,
      hasWinCard: !host.noWinCard,
      animates: host.animation !== "none",
    });
    this.view.followAttributes();
    if (host.sound) this.#loadSounds();
    this.coach.update();
  }

  #loadSounds(): void {
    importSounds().then(
      (sounds) => {
        this.#sounds = sounds;
        sounds.startOnInput();
        this.missing.arrived("sounds");
      },
      () => this.missing.add("sounds", () => this.#loadSounds()),
    );
  }

  #sendError({ message, code }: { message: string; code: string }): void {
    // The first attributes are checked before there is a state.
    const score = (this.state as RawGameState | undefined)?.score ?? 0;
    send(this.host, "game-error", { score, message, code });
  }

  #warn(code: Problem, retry?: () => void): void {
    if (!live.has(this)) return;
    const canRetry = code === "coach-failed" || code === "download-failed";
    this.#sendError({
      message: this.view.toast.show(PROBLEMS[code], canRetry ? retry : undefined),
      code,
    });
  }

  async #showRank(): Promise<void> {
    const { library, state } = this;
    // Only a page that uses the library gets its code. It may begin to as the game ends.
    await new Promise((resolve) => setTimeout(resolve));
    if (!library.storageKey || !library.isUsed) return;
    const rank = await library
      .load()
      .then((loaded) => loaded.rankOfCurrent())
      .catch(() => undefined);
    this.view.useLayers(({ result }) => state === this.view.state && result.setRank(rank));
  }

  act(action: Action): void {
    if (action === "dismiss") this.view.toast.hide();
    else if (action === "retry") this.view.toast.retry();
    else if (action === "compareMoves") this.coach.loaded?.toggleComparison();
    else if (action === "undoMistake") this.coach.loaded?.lateWarner.takeBack();
    else if (action === "autoplay") this.coach.use(({ autoplay }) => autoplay.toggle());
    else if (action === "slower" || action === "faster")
      this.coach.use(({ autoplay }) => autoplay.changeSpeed(action));
    else this.board.press(action);
  }

  /** The coach may take long to load, and its hint must not mark another game as assisted. */
  #hint(): void {
    const asked = this.#gamesShown;
    this.coach.use((coach) => coach.hintForPlayer(() => asked === this.#gamesShown));
  }

  #announce(say: (announcer: Announcer) => void): void {
    this.view.useLayers(({ announcer }) => say(announcer));
  }

  #render(state: RawGameState): void {
    this.#previous = this.state;
    this.view.toast.hide("pressAgain");
    this.view.render((this.state = state));
    this.#awaitDeadline();
    if (state.over) void this.#showRank();
  }

  #showSlide({ gain, merges, newSquare, wins }: RawUpdate & { kind: "slid" }): void {
    this.view.layers?.effects.show(gain, wins, this.state, this.#previous);
    if (this.host.sound) this.#sounds?.play(Math.max(0, ...merges), wins, this.state.over);
    // Autoplay is too quick to be read out.
    if (this.state.over || !this.coach.loaded?.autoplay.isOn)
      this.#announce((announcer) => announcer.move(this.state, merges, newSquare, wins));
  }

  #end({ score, record, reason }: RawUpdate & { kind: "ended" }): void {
    // No move ended it, so nothing has been heard yet.
    if (reason === "time") {
      this.#announce((announcer) => announcer.timeUp(this.state));
      if (this.host.sound) this.#sounds?.play(0, false, true);
    }
    this.coach.tellAutoplay("endWithGame");
    this.library.syncNow();
    send(this.host, "game-over", { score, record, reason });
  }

  #receive(update: RawUpdate): void {
    const { host, view } = this;
    switch (update.kind) {
      case "painted":
        return this.#render(update.state);

      case "slid":
        return this.#showSlide(update);
      case "blocked":
        if (this.state.over) return this.#announce((announcer) => announcer.end(this.state));
        view.layers?.effects.nudge(update.direction);
        return this.#announce((announcer) => announcer.say("saidBlocked"));
      case "warned":
        return this.coach.loaded?.showWarning(update.direction, this.state);
      case "unwarned": {
        const from = this.#previous;
        return from && this.coach.use(({ lateWarner }) => lateWarner.check(from, update.direction));
      }
      case "waiting":
        return this.coach.loaded?.warner.endWaitAfter(update.ms);
      case "readRow":
        return this.#announce((announcer) => announcer.row(this.state, update.row));
      case "readSquare":
        return this.#announce((announcer) =>
          announcer.square(this.state, update.row, update.column),
        );
      case "confirmed":
        return view.layers?.confirm();
      case "returned":
        return this.#announce((announcer) => announcer.place(this.state));
      case "began":
        this.#gamesShown++;
        return this.#announce((announcer) => announcer.game(this.state));
      case "acted":
        return this.coach.tellAutoplay("stop");
      case "wantsHint":
        return this.#hint();
      case "asksAgain":
        return view.useLayers(() => view.toast.show("pressAgain"));

      case "started":
        this.#gamesShown++;
        this.coach.tellAutoplay("endWithGame");
        return send(host, "game-start", { score: update.score });
      case "changed":
        this.library.syncSoon();
        this.#tellOthers();
        this.coach.update();
        return send(host, "game-change", { score: update.score });
      case "moved": {
        const { score, gain, direction } = update;
        return send(host, "game-move", { score, gain, direction });
      }
      case "won":
        return send(host, "game-win", { score: update.score, record: update.record });
      case "ended":
        return this.#end(update);
      case "needsSync":
        return this.library.syncNow();
      case "failed":
        return this.#warn(update.problem);
      default:
        return update satisfies never;
    }
  }
}
