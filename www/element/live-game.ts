import { RawBoard, RawReplay, type RawGameState, type RawObserver } from "#board";
import { readAttribute, type AttributeName, type Host } from "./attributes.js";
import { LazyCoach } from "./lazy-coach.js";
import { PROBLEMS, type CodedError, type Problem } from "./errors.js";
import { send } from "./events.js";
import type { LabelSet } from "./labels.js";
import { LibraryLink } from "./library-link.js";
import { claimKey, releaseKey } from "./storage-key.js";
import type { Action } from "./view/buttons.js";
import { GameView } from "./view/game-view.js";

/** An element's game while it is on a page. It joins Rust's board to the view, the coach and the library. */
export class LiveGame {
  readonly view: GameView;
  readonly board: RawBoard;
  readonly coach: LazyCoach;
  library: LibraryLink;
  state: RawGameState;
  #sounds: typeof import("./sound.js") | undefined;

  constructor(
    private readonly host: Host,
    root: ShadowRoot,
    labels: LabelSet,
  ) {
    const key = claimKey(host);
    this.view = new GameView(
      host,
      labels,
      (action) => this.#act(action),
      () => this.board.timePlayed(),
    );
    const [size, seed] = [this.#checked("size", true), this.#checked("seed", true)];
    this.board = RawBoard.open(host, root, this.view.grid, key, size, seed, this.#observer());
    this.state = this.board.state();
    this.coach = new LazyCoach(host, this.board, this.view, (problem, retry) =>
      this.#warn(problem, retry),
    );
    this.library = this.#link(key);
    root.append(this.view.element);
  }

  /** Paints the game and sends its first events. `parked` is what `close` gave. */
  start(parked: string | undefined): void {
    if (parked && !this.library.storageKey) this.board.unpark(RawReplay.ofEntry(parked));
    this.#configure();
  }

  /** Gives the game as text, if no storage keeps it. */
  close(): string | undefined {
    const parked = this.library.storageKey ? undefined : this.board.park();
    this.library.close();
    this.coach.close();
    this.view.close();
    this.board.free();
    this.state.free();
    releaseKey(this.host);
    return parked;
  }

  #link(key: string): LibraryLink {
    const link = new LibraryLink(key, this.board, (problem) => this.#warn(problem));
    // Nothing waits for the database.
    setTimeout(() => void link.recover());
    return link;
  }

  followAttribute(name: AttributeName): void {
    if (name === "storage-key") {
      this.library.close();
      this.library = this.#link(claimKey(this.host));
      this.board.reopen(this.library.storageKey, this.#checked("size"), this.#checked("seed"));
    } else if (name === "size" || name === "seed") {
      // A change of seed stays on the size in play. A removed size is the default again.
      const size = name === "size" ? (readAttribute(this.host, "size") ?? "4") : undefined;
      const seed = name === "seed" ? readAttribute(this.host, "seed") : this.#checked("seed");
      this.#reportingErrors(() => this.board.switch(size, seed));
    } else {
      this.#configure();
    }
  }

  #configure(): void {
    const { host } = this;
    this.board.configure(
      host.input === "page",
      host.readonly,
      host.strict,
      host.letterKeys === "on",
      host.animation !== "none",
    );
    this.view.followAttributes();
    // The game plays on in silence if this fails.
    if (host.sound)
      import("./sound.js").then(
        (sounds) => (this.#sounds = sounds),
        () => {},
      );
    this.coach.tellAutoplay("update");
  }

  /** The size or seed attribute. A bad one counts as absent. */
  #checked(name: "size" | "seed", isReported = false): string | undefined {
    const value = readAttribute(this.host, name);
    try {
      RawBoard.check(name === "size" ? value : undefined, name === "seed" ? value : undefined);
      return value;
    } catch (error) {
      if (isReported) this.#sendError(error as CodedError);
      return undefined;
    }
  }

  #reportingErrors(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#sendError(error as CodedError);
    }
  }

  #sendError({ message, code }: { message: string; code: string }): void {
    // The first attributes are checked before there is a state.
    const score = (this.state as RawGameState | undefined)?.score ?? 0;
    send(this.host, "game-error", { score, message, code });
  }

  #warn(code: Problem, retry?: () => void): void {
    if (!this.host.isConnected) return;
    this.#sendError({
      message: this.view.toast.show(PROBLEMS[code], code === "coach-failed" ? retry : undefined),
      code,
    });
  }

  async #showRank(): Promise<void> {
    const { library, state } = this;
    if (!library.storageKey) return;
    const rank = await library
      .load()
      .then((loaded) => loaded.rankOfCurrent())
      .catch(() => undefined);
    this.view.useLayers(({ result }) => state === this.view.state && result.setRank(rank));
  }

  #act(action: Action): void {
    if (action === "dismiss") this.view.toast.hide();
    else if (action === "retry") this.view.toast.retry();
    else if (action === "autoplay") this.coach.use(({ autoplay }) => autoplay.toggle());
    else if (action === "speed") this.coach.use(({ autoplay }) => autoplay.nextSpeed());
    else this.board.press(action);
  }

  #observer(): RawObserver {
    const { host, view } = this;
    const { announcer } = view;
    return {
      painted: (state) => {
        this.state.free();
        view.render((this.state = state));
        if (state.over) void this.#showRank();
      },

      slid: (gain, merges, newSquare, wins) => {
        view.header.showGain(gain);
        if (host.sound) this.#sounds?.play(Math.max(0, ...merges), wins, this.state.over);
        // Autoplay is too quick to be read out.
        if (this.state.over || !this.coach.loaded?.autoplay.isOn)
          announcer.move(this.state, merges, newSquare, wins);
      },
      blocked: (direction) => {
        if (!this.state.over) view.nudge(direction);
        announcer.say("saidBlocked");
      },
      confirmed: () => view.layers?.confirm(),
      returned: () => announcer.say("saidPlace", this.state.moves, this.state.score),
      began: () => announcer.game(this.state),
      readRow: (row) => announcer.row(this.state, row),
      readSquare: (row, column) => announcer.square(this.state, row, column),
      acted: () => this.coach.tellAutoplay("stop"),
      wantsHint: () => this.coach.use((coach) => coach.hintForPlayer()),

      started: (score) => {
        this.coach.tellAutoplay("endWithGame");
        send(host, "game-start", { score });
      },
      moved: (score, direction, gain) => send(host, "game-move", { score, gain, direction }),
      won: (score, record) => send(host, "game-win", { score, record }),
      ended: (score, record) => {
        this.coach.tellAutoplay("endWithGame");
        this.library.syncNow();
        send(host, "game-over", { score, record });
      },
      changed: (score) => {
        if (this.state.length > this.state.firstMove) this.library.checkpointSoon();
        this.coach.tellAutoplay("update");
        send(host, "game-change", { score });
      },
      needsSync: () => this.library.syncNow(),
      failed: (problem) => this.#warn(problem),
    };
  }
}
