// Every public name. A released one is never removed or renamed: programs depend on it.
// The lists marked "exact" also fail on a name that they lack, so nothing is public by accident.
// The shapes of the types are in package/released-types.ts, and the crate is in public_api.rs.

const names = (text) => text.trim().split(/\s+/);

const ELEMENT_ENTRY = {
  values: names("Game2048Element SETTINGS"),
  types: names(`
    Aid BackupOptions Challenge ChallengeVerdict Kind CoachOptions Direction Face Faces GameEventDetails GameEventMap GameFilter GameSummary
    Grade Hint ImportOptions Labels
    Library LoadOptions Mistake NewGameOptions NewTile Progress Purpose Ranking Reason Review ReviewOptions
    ReviewedMove RuleOptions Rules Setting Size Stake Stats TurningPoint
  `),
};

/** Exact. */
export const ENTRIES = {
  "game-2048-element": ELEMENT_ENTRY,
  "game-2048-element/lazy": ELEMENT_ENTRY,
  "game-2048-element/mini": ELEMENT_ENTRY,
  "game-2048-element/engine": {
    values: names("Coach Endgame Game identify init slide spawns"),
    types: names(
      "Aid Chances EndgameOptions Direction GameOptions Grade Hint HintOptions Identified Purpose Reason Review ReviewedMove RuleOptions Size Spawn Stake TurningPoint ChallengeVerdict",
    ),
  },
};

/** Exact. */
export const CLASSES = {
  Game2048Element: {
    statics: names("observedAttributes"),
    properties: names(`
    aids best canFollow canRedo canUndo cells challenge columns daily firstMove kind labels retry length library
    moves over ready record rows score won faces rules tiles timeLeft goal moveLimit timeLimit noRestart
    animation autoplay autoplaySpeed controls directionButtons fit input letterKeys locale numbers
    palette readonly seed size sound storageKey strict theme timer warn noWinCard vibration
  `),
    methods: names(`
    follow hint load mark move newGame point redo resume review seek startClock undo usualGoal attributeChangedCallback
    connectedCallback disconnectedCallback adoptedCallback
  `),
  },
  Game: {
    statics: names("parse"),
    properties: names(`
    aids cells columns firstMove fromSeed length moves over record rows score seed won
    goal moveLimit timeLimit
  `),
    methods: names("clone free legalMoves move redo seek toHex toRows undo"),
  },
  Endgame: { statics: names("outcome"), properties: [], methods: names("chances free") },
  Coach: { statics: names("load"), properties: [], methods: names("free hint judge review") },
};

export const ELEMENT = {
  /** Exact. */
  attributes: names(`
    animation autoplay autoplay-speed controls direction-buttons fit input letter-keys locale
    numbers palette readonly seed size sound storage-key strict theme timer
    goal move-limit time-limit no-restart warn no-win-card vibration
  `),
  /** Exact. */
  libraryCalls: names(
    "answer clear days export firstTry games import keepReview mistakes ranking record remove resume stats",
  ),
  /** Each with the fields of its `detail`. */
  events: {
    "game-start": names("score"),
    "game-move": names("score direction gain"),
    "game-win": names("score record"),
    "game-over": names("score record reason"),
    "game-warning": names("score direction grade reason squares"),
    "game-change": names("score"),
    "game-error": names("score message code"),
  },
  labels: names(`
    title score best boardHelp undo redo undoLast takeBack legend newGame up right down left win
    keepGoing over tryAgain hint noLoss plainSearch autoplay stopAutoplay speedSlow speedNormal
    speedFast speedMax coachLoading coachFailed coachBlocked retry dismiss saidBlocked
    saidNewGame saidEmpty storageFull notSaved damagedSave newerSave notFiled cannotStart
    restored libraryFailed damagedGames downloadFailed saidHint saidLoss timer
    newBest rank rankAssisted largestTile moves time showBoard showResult howToSwipe howToKeys dailyGame
    dailyOver pastDailyGame assistedGame seededGame loadedGame autoplayedGame twoNotes saidSize
    timeLeft movesLeft outOfTime outOfMoves slower faster
    hintOnlyMove hintTakeCorner hintLeaveCorner hintJoin hintFillEdge hintLineUp hintKeepCorner hintOutlook
    reasonCorner reasonStray reasonExposed reasonGap reasonOrder reasonTrapped reasonMerge reasonRisk
    warningAgain warningsLoading compareMoves lossAbout
    dailyRule sprint sprintBest challenge challengeWon challengeLost challengeTied laterTry goBack
    saidOwnGame clickFirst tapFirst
  `),
  labelsWithPlaceholders: {
    board: "{1} {2}",
    moveCount: "{1}",
    goalReached: "{1}",
    overAndWon: "{1}",
    loss: "{1} {2}",
    saidMerge: "{1}",
    saidSpawn: "{1} {2} {3}",
    saidOver: "{1}",
    saidPlace: "{1} {2}",
    saidRow: "{1}",
    saidSquare: "{1} {2}",
    saidTile: "{1}",
    clock: "{1} {2}",
    gain: "{1}",
    thousands: "{1}",
    sprintRule: "{1}",
    challengeRule: "{1}",
    scoreToBeat: "{1}",
    saidPhrase: "{1}",
  },
  /** Each follows `--game-2048-`. */
  colourProperties: [
    ...names("board square panel text muted-text accent accent-text"),
    ...Array.from({ length: 17 }, (_, at) => `tile-${2 << at}`).flatMap((name) => [
      name,
      `${name}-text`,
    ]),
  ],
  otherProperties: names("radius font font-size"),
  parts: names(`
    advice board button game header kind legend note overlay pad reason square status tally tile timer title
    toast toolbar
  `),
  slots: names("actions game-over header status win"),
  shadowHooks: names(`
    .board-grid .grid-cell .grid-cell.tile-2048 .grid-cell.tile-updated .js-score .js-best-score
  `),
  hostHooks: names("[data-shown] [data-ready] [data-game-over=true]"),
};

export const PROJECT = {
  npmScripts: names("bench build dev lint prepare release serve setup start test test:release"),
  packageExports: names(". ./engine ./lazy ./mini ./react ./vue ./package.json"),
  files: names(`
    lib/game-2048.js lib/engine.js lib/coach-weights.js dist/index.html dist/sw.js
    dist/manifest.webmanifest dist/icon.svg dist/icon-192.png dist/icon-512.png
    dist/embed/index.html dist/embed/game-2048.js dist/embed/coach-weights.js lib/lazy.js dist/embed/lazy.js
    lib/mini.js dist/embed/mini.js dist/2048.html
  `),
};
