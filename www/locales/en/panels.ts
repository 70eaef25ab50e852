/** The words of the site's panels, which load when one is first opened. The rest is in site.ts. */
export const PANELS = {
  // Values
  // A direction as a label or at the start of a sentence, and then inside one.
  "directionName.up": "Up",
  "directionName.right": "Right",
  "directionName.down": "Down",
  "directionName.left": "Left",
  "direction.up": "up",
  "direction.right": "right",
  "direction.down": "down",
  "direction.left": "left",

  // The menu
  sprintButton: "Sprint, 3 minutes",
  chooseSize: "Board size",
  pastDays: "Past days",
  yourGames: "Your games",
  openFile: "Open a file",
  learnHeading: "Learn",
  reviewGame: "Review this game",
  watchCoach: "Watch the coach play",
  watchCost:
    "Once the coach plays in this game, it sets no best score, and is ranked with your assisted games. Start a new game for the coach, and this one waits in Your games.",
  watchThisGame: "Use this game",
  watchNewGame: "Use a new game",
  settings: "Settings",
  yourData: "Your data",
  howToPlay: "How to play",

  // The statistics
  statistics: "Statistics",
  gamesPlayed: "Games",
  timePlayed: "Time",
  dailyStreak: "Daily streak",
  scoreChart: {
    one: "Score of the last game: {scores}",
    other: "Scores of the last {count} games: {scores}",
  },
  chartCaption: {
    one: "Last game: {score}",
    other: "Last {count} games. Latest: {score}",
  },
  accuracyChart:
    "How closely you followed the plan in your reviewed games, oldest first: {percents}",
  accuracyCaption: "Plan followed, in reviewed games. Latest: {percent}",
  // Over the chart of the player's commonest fault.
  "trend.rarer": "It is getting rarer.",
  "trend.steady": "It is about as common as before.",
  "trend.commoner": "It is getting more common.",
  "trend.unknown": "Review more games to see if it gets rarer.",
  faultCaption: "Each bar is one game: how often it came in 100 moves.",
  faultChart: "How often it came in 100 moves, oldest game first: {rates}",
  tilesReached: "Tiles reached",
  tile: "Tile",
  fastest: "Fastest",

  commonestFault: "Your commonest fault",
  "fault.corner": "Leaving the corner",
  "fault.stray": "Staying out of the corner",
  "fault.exposed": "Keeping no spare move",
  "fault.gap": "Leaving gaps among large tiles",
  "fault.order": "Breaking the chain",
  "fault.trapped": "Trapping small tiles",
  "fault.merge": "Missing chances to join tiles",
  "fault.risk": "Running out of room",

  // The daily game
  dailyResultTitle: "2048 daily, {day}",
  dailyResultScore: { one: "{count} point, tile {tile}", other: "{count} points, tile {tile}" },
  dailyResultMoves: { one: "{count} move in {time}", other: "{count} moves in {time}" },
  dailyRule: "The first try counts. There is a new game at midnight.",
  dailyPlayed:
    "You have already played today's game, and that try is no longer among your games. Only the first try counts, so this one is practice.",
  practise: "Practise",
  copyResult: "Copy result",
  dailyAbout: "One game a day, the same for everyone. Play each day to build a streak.",
  dailySquares: "The final board, as coloured squares with no numbers",
  dailyLargestTile: "Largest tile {tile}",
  picture: "Picture",
  sendResultFailed: "The result could not be sent. Copy it instead.",
  streak: "Streak",
  longestStreak: "Longest",
  dayCount: { one: "{count} day", other: "{count} days" },
  nextGame: "Next game in",
  playToday: "Play today's game",
  resumeToday: "Resume today's game",
  todaysResult: "Today's result",
  pastDaysRule: "A past day doesn't count for your streak.",
  earlierDays: "Earlier days",
  playedLate: "Played on a later day, so it doesn't count for your streak.",
  pastDayPlayed:
    "You have already played that day's game, and that try is no longer among your games. Only the first try counts, so this one is practice.",
  // Under a past day's date. `{count}` is its score.
  "pastDay.new": "Play",
  "pastDay.begun": "▸ {count}",
  /** Its first try has been deleted. */
  "pastDay.played": "Played",
  "pastDay.finished": "✓ {count}",
  "pastDaySpoken.new": "{day}: play",
  "pastDaySpoken.played": "{day}: played",
  "pastDaySpoken.begun": {
    one: "{day}: {count} point so far, resume",
    other: "{day}: {count} points so far, resume",
  },
  "pastDaySpoken.finished": {
    one: "{day}: {count} point, finished",
    other: "{day}: {count} points, finished",
  },

  // Challenges. `{rules}` is a size, or "Sprint".
  challengeFriend: "Challenge a friend",
  challengeAbout: {
    one: "Your friend gets the same tiles, and sees your score at every move. Can they beat {count} point?",
    other:
      "Your friend gets the same tiles, and sees your score at every move. Can they beat {count} points?",
  },
  challengeMessage: {
    one: "I scored {count} point in 2048 ({rules}). Can you beat it with the same tiles?",
    other: "I scored {count} points in 2048 ({rules}). Can you beat it with the same tiles?",
  },
  challengeLink: "The link for your friend",
  tooLongToChallenge: "This game is too long for a link.",
  ownChallenge: "This is your own challenge",
  you: "You",
  playerNumber: "Player {number}",
  playerWins: "Player {number} wins",
  playersAbout: "Player 1 set the challenge, and player 2 answered it.",
  firstTryStands: "Only your first try counts, so this is its score.",
  challengeAnswerAbout: "Send this link to show your friend how it went.",
  challengeAnswer: {
    one: "I took your 2048 challenge, and scored {count} point.",
    other: "I took your 2048 challenge, and scored {count} points.",
  },
  watchBothGames: "Watch both games",
  playTiles: "Play these tiles",
  playTilesAgain: "Try these tiles again",

  // Sharing
  shareSummary: {
    one: "{count} point in {moves} on {size}. {assistance}.",
    other: "{count} points in {moves} on {size}. {assistance}.",
  },
  /** The `{moves}` of `shareSummary` and of nothing else, so it takes the case that fits there. */
  shareSummaryMoves: { one: "{count} move", other: "{count} moves" },
  shareMessage: "2048: {summary}",
  pictureScore: "Score",
  pictureFacts: {
    one: "Largest tile {tile} · {count} move · {size}",
    other: "Largest tile {tile} · {count} moves · {size}",
  },
  copyPicture: "Copy picture",
  savePicture: "Save picture",
  pictureCopied: "The picture is copied. Paste it in a message.",
  pictureFailed: "The picture could not be drawn. You can still share the game itself.",
  copyPictureFailed: "The picture could not be copied. Save it instead.",
  sendPictureFailed: "The picture could not be sent. Save it, or copy the link.",
  wholeGame: "The whole game, to replay",
  gameLink: "The link to this game",
  tooLongForLink: "This game is too long for a link. Save it as a file: anyone can open it here.",
  longLink:
    "This link is long, and some chat apps would cut it short. A file always arrives whole: anyone can open it here.",
  sendFailed: "The link could not be sent. Copy it, or save the game as a file.",
  saveAsFile: "Save as file",
  send: "Send…",
  copyLink: "Copy link",
  copyRows: "Copy rows",
  copyHex: "Copy hex",
  copied: "Copied.",
  copyByHand: "Copy this",
  textToCopy: "The text to copy",

  // A replay
  replayTitle: "Replay",
  replayAbout: {
    one: "{size} · {count} point · {assistance}",
    other: "{size} · {count} points · {assistance}",
  },
  replayPlace: {
    one: "Move {move} of {length} · {count} point",
    other: "Move {move} of {length} · {count} points",
  },
  moveSlider: "Move",
  stepBack: "Step back",
  stepForward: "Step forward",
  playReplay: "Play",
  pauseReplay: "Pause",
  speed: "Speed",
  speedTimes: "{times}×",
  playFromHere: "Play from here",

  // A review
  reviewTitle: "Review",
  retryReview: "Retry review",
  nothingToReview: "This game has no moves to review yet.",
  "progress.download": "Loading the coach",
  "progress.review": "Reviewing",
  details: "Details",
  accuracy: "Plan followed: {percent}",
  accuracyAbout:
    "How closely you kept to the coach's plan of a corner and tiles in order. It is strict, and a strong player of another style can score low.",
  momentPlace: "Moment {place} of {length} · Move {move}",
  /** `{played}` is a `directionName`. The board's reason follows, and then `betterMove`. */
  momentCost: "{played} cut your chance of making {tile} from {before} to {after}.",
  turningPoint: "The turning point · Move {move}",
  turnedByForce:
    "You had no other move here, and your chance of the next big tile fell from {before} to {after}.",
  turnedByTile:
    "No move was to blame. The new tile cut your chance of the next big tile from {before} to {after}.",
  badLuck: "No single move lost this game: call it bad luck.",
  noCostlyMoves: "No single move has cost you much.",
  adviceHeading: "What to work on",
  adviceCorner: "You held no corner. Keep your largest tile in one, and the rest gets easier.",
  /** `{fault}` is a fault's name, such as "Leaving the corner". */
  adviceFault: "The habit to break: {fault}.",
  adviceEndgame: "You lost in the last stretch before {tile}. An endgame trains just that.",
  adviceNone: "No bad habit stands out.",
  trainEndgame: "Train this endgame",
  /** Plays on from the position on show. */
  tryIt: "Try it",
  moveNumber: "Move {move}",
  // `{played}` is a `directionName`, and `{best}` a `direction`. The board's reason follows a flaw.
  "verdict.best": "{played} was the best move.",
  "verdict.good": "{played} did no harm. The coach would have moved {best}.",
  "verdict.inaccuracy": "{played} was an inaccuracy.",
  "verdict.mistake": "{played} was a mistake.",
  "verdict.blunder": "{played} was a blunder.",
  /** `{moves}` is 15 or 30. */
  riskSentence: "It raised your risk of losing in the next {moves} moves from {before} to {after}.",
  betterMove: "The arrow shows a better move: {best}.",
  noMoveFromHere: "No move was played from here.",
  "grade.best": "Best",
  "grade.good": "Good",
  "grade.inaccuracy": "Inaccuracy",
  "grade.mistake": "Mistake",
  "grade.blunder": "Blunder",
  lossChart: "The harm that each move did",
  nextMistake: "Next mistake",
  noMistakes: "This game has no mistakes.",
  untrainedCoach: "The coach is not trained on this size, so its advice is rougher.",

  // Practice
  yourMistakes: "Your mistakes",
  emptyMistakes:
    "Nothing to practise. Review a game, and its mistakes wait here until you have solved each twice.",
  practiceTitle: "Find the better move",
  practicePlace: "Position {place} of {length} · Solved: {solved}",
  practicePrompt: "A wrong move was played here. Find a good one.",
  // `{played}` is a `directionName`, and `{best}` a `direction`.
  practiceBest: "Yes! {played} is the coach's move too.",
  practiceGood: "Yes! {played} does no harm. The coach would move {best}.",
  comesRound: "This one comes round again until you have solved it twice.",
  comesLater: "This one comes back on a later day.",
  mistakesTomorrow: "That is all for today. Those that you solved come back on a later day.",
  /** `{fault}` is a fault's name, such as "Leaving the corner". */
  practiceAvoids: "It avoids the fault that was played here: {fault}.",
  solvedForGood: "Solved twice. This one is done.",
  practiceSkip: "Skip",
  practiceNext: "Next",
  practiceFinish: "Finish",
  roundResult: "You solved {solved} of {length}.",
  roundComesRound: "Each position comes round again until you have solved it twice.",
  watchBoth: "Watch both moves",
  exampleTitle: "How it can go",
  /** Both moves are a `direction`. */
  exampleAbout:
    "This is one way that it can go. Within {moves} moves, {after} of games are lost after {played}, and {before} after {best}.",
  exampleBoards: "Compare the boards that the two moves leave.",
  lostAfter: { one: "Lost after {count} move", other: "Lost after {count} moves" },
  watchAgain: "Watch again",

  // Lessons. Their corner is the bottom left one in every language.
  lessons: "Lessons",
  lessonsAbout: "One plan wins 2048. Each lesson teaches a part of it, in under a minute.",
  lessonNumber: "Lesson {number}",
  startLesson: "Start lesson {number}",
  lessonPlace: "Lesson {number} of {length}",
  lessonSteps: "Moves made: {moves} of {length}",
  lessonHarmless: "That move does no harm, but this lesson goes another way.",
  lessonTryAgain: "Try another move.",
  /** `{best}` is a `direction`. */
  lessonShown: "Move {best}.",
  noSuchLesson: "There is no such lesson. They go from 1 to {length}.",
  "lesson.corner.title": "Take a corner",
  "lesson.corner.text":
    "Keep your largest tile in one corner for the whole game. Any corner works. These lessons use the bottom left.",
  "lesson.corner.goal": "Get the largest tile into the bottom left corner, and keep it there.",
  "lesson.corner.done": "Well done. That tile now stays put, and the others come to it.",
  "lesson.direction.title": "The move to avoid",
  "lesson.direction.text":
    "Up lifts your largest tile out of its corner, and a new tile can take its place. Left and down never move it.",
  "lesson.direction.goal": "Join tiles with left and down alone.",
  "lesson.direction.done":
    "Well done. Up is safe only when your corner's column is full and can't slide.",
  "lesson.row.title": "Fill the bottom row",
  "lesson.row.text":
    "A full row with no equal neighbours can't slide. Then you can move right too, and your corner stays put.",
  "lesson.row.goal": "Fill the gap in the bottom row. Then move right, and join tiles.",
  "lesson.row.done": "Well done. Whenever the bottom row has a gap, fill it first.",
  "lesson.order.title": "Keep the tiles in order",
  "lesson.order.text":
    "Let the tiles get smaller along the bottom row, and then back along the row above. That marked line is your chain.",
  "lesson.order.goal": "Join the small tiles towards the right, where the chain turns.",
  "lesson.order.done": "Well done. In a chain, no small tile gets stuck between large ones.",
  "lesson.chain.title": "Join along the chain",
  "lesson.chain.text":
    "Double the small end of the chain, and it matches the next tile. So it goes on, all the way to the corner.",
  "lesson.chain.goal": "Join the chain's tiles one after another, into the corner.",
  "lesson.chain.done": "Well done. That is how every large tile is made, 2048 too.",
  "lesson.spare.title": "Keep a spare move",
  "lesson.spare.text":
    "If two rows are full and nothing can join, up is your only move. A pair of equal tiles is a move to spare.",
  "lesson.spare.goal": "Join tiles in the marked row so that a pair is left over.",
  "lesson.spare.done": "Well done. Take care whenever a row is one tile short of full.",
  "lesson.trouble.title": "Get out of trouble",
  "lesson.trouble.text":
    "Sometimes you have to leave the corner. Then go straight back, before a small tile takes it.",
  "lesson.trouble.goal": "Make the only move that you have. Then get back to the corner.",
  "lesson.trouble.done": "Well done. One forced move need not cost you the game.",
  "lesson.room.title": "Make room",
  "lesson.room.text":
    "A crowded board is soon lost. Look for the move that joins tiles and lets you join more next time.",
  "lesson.room.goal": "Free some squares, and keep your corner.",
  "lesson.room.done": "Well done. When the board is crowded, slow down.",
  lessonsEndTitle: "Now play for 2048",
  thePlan:
    "Keep your largest tile in a corner, and its row full and in order. Join tiles towards it, and avoid the move that lifts it out.",
  playWithWarnings: "Play with warnings",
  warningsAbout:
    "With warnings on, the coach holds back a move that would harm your board, marks the squares, and says why. Make the same move again to play it anyway.",
  warningsCost:
    "The coach downloads once, about 2.7 MB. A game in which it has warned you is ranked separately.",
  strictOff: "This switches Strict off.",

  // Endgames. The "snake" is the chain of falling tiles, which winds along the two bottom rows.
  endgames: "Endgames",
  endgamesAbout:
    "The last stretch before a big tile is the hardest. Here each one is solved exactly, so you see what every move costs.",
  endgameOfDay: "Endgame of the day",
  noSuchEndgame: "There is no such endgame. They go from 1 to {length}.",
  endgameSnake: "Finish {tile}",
  "endgame.snake-2048.text":
    "Never move up. Build the new tile next to the marked one, and slide it in from above or from the left.",
  "endgame.snake-4096.text":
    "Move right only while the marked tile's row is full and can't slide. Down and left refill that row.",
  "endgame.corner.title": "A lost corner",
  "endgame.corner.text":
    "A small tile has your corner. Leave it there: the chain works without that square. Build above the marked tile, and drop it in.",
  "endgame.snake-8192.text":
    "Use the square left of the marked tile as the next link of the chain. Grow it until it matches, then move right.",
  "endgame.trapped.title": "A 2 in the chain",
  "endgame.trapped.text":
    "A small tile has slipped into the chain. Park a tile in its square, and build above the marked one.",
  "endgame.backwards.title": "The row runs backwards",
  "endgame.backwards.text":
    "This row falls to the right, so mirror your habits. Grow the tile at its right end, then move left.",
  "endgame.narrow.title": "Eight squares",
  "endgame.narrow.text":
    "Two full rows stand still, so left and right are both safe. Build a small chain above them, with its head over the marked tile.",
  "endgame.snake-16384.text":
    "Keep the free tiles in order too: the largest beside the marked tile, the next above that one, and so on along that row.",
  "endgame.apart.title": "Cut off",
  "endgame.apart.text":
    "The marked tile can be reached from its left or from above. Keep your largest free tile next to it.",
  "endgame.snake-32768.text":
    "Near the end you need almost every square. Check that each move leaves you another that is not up.",
  endgameGoal: "Double the marked {tile}. The larger tiles must stay where they are.",
  /** After a percentage. */
  endgameChance: "Chance now, with best play",
  endgameSkill: "Skill",
  endgameSkillAbout:
    "Skill is the share of your chance that your own moves kept, whatever the tiles did. A move that you took back still counts.",
  /** `{played}` and `{best}` are each a `direction`. */
  endgameSlip: "Move {move}, {played}, cut your chance from {before} to {after}. Better: {best}.",
  endgameHeld: "This move would lose: the large tiles must stay as they are.",
  endgameWon: "You made the {tile}! From here, the chain joins up to {goal}.",
  endgameLost: "There is no way through from here.",
  endgameTakeBack: "Take it back",
  endgameAgain: "Start again",
  endgameShareWon: "2048 endgame, {day}: won, with {skill} skill.",
  endgameShareLost: "2048 endgame, {day}: lost, with {skill} skill.",
  "progress.solve": "Solving. You can start.",
  notSolved: "Solve it to see your chance.",
  solveFailed: "It could not be solved just now.",
  solve: "Solve",

  // Setting up a position
  editorTitle: "Set up or follow a game",
  editorAbout: "Tap the squares to match any board, even one on another device.",
  discardQuestion: "Discard this position?",
  discardWarning: "The tiles that you have set up will be lost.",
  discardConfirm: "Discard",
  squares: "Squares",
  tileSquare: "{tile}, row {row}, column {column}",
  emptySquare: "Empty, row {row}, column {column}",
  tilePlaced: "{tile} at row {row}, column {column}.",
  tileErased: "Empty at row {row}, column {column}.",
  sizeField: "Size",
  brushField: "Tap to",
  brushDouble: "Double the tile",
  brushErase: "Erase",
  brushPlace: "Place {tile}",
  pasteField: "Or paste rows, hex, JSON or a link",
  positionPasted: "The position is on the board.",
  scorePasted: {
    one: "The position is on the board, with its score of {count} point.",
    other: "The position is on the board, with its score of {count} points.",
  },
  clearBoard: "Clear",
  playPosition: "Play",
  follow: "Get hints",
  followAbout: "Get hints for a game on another device",

  // Following another game
  followTitle: "Hints for another game",
  followScore: { one: "Move {move} · {count} point", other: "Move {move} · {count} points" },
  strayMoves: {
    one: "A move was made on this board, so it may no longer match your other game.",
    other: "{count} moves were made on this board, so it may no longer match your other game.",
  },
  undoStrayMoves: "Undo and go on",
  followAnother: "Set up a new board",
  closeToLeave: "To leave, use the Close button.",
  makeTheMove: "Move in your other game, then tap the same arrow here.",
  tapNewTile: "Tap where the new tile appeared.",
  noMoveLeft: "No move is left.",
  placeTileFirst: "Place the new tile first.",
  "coachWouldMove.up": "The coach would move up.",
  "coachWouldMove.right": "The coach would move right.",
  "coachWouldMove.down": "The coach would move down.",
  "coachWouldMove.left": "The coach would move left.",
  emptySquares: "Empty squares",
  square: "Row {row}, column {column}",
  newTile: "New tile {tile}",
  editBoard: "Edit",
  hint: "Hint",
  hintAlways: "Hint at every move",

  // Settings: each attribute's name, its values if it has a list, and a note if it needs one.
  language: "Language",
  browserLanguage: "Automatic",
  languageFailed: "That language could not be downloaded. Check your connection, and reload.",
  "settingGroup.looks": "Looks and sound",
  "settingGroup.input": "Controls",
  "settingGroup.game": "Game",
  "setting.theme": "Theme",
  "setting.theme.auto": "Auto",
  "setting.theme.light": "Light",
  "setting.theme.dark": "Dark",
  "setting.palette": "Palette",
  "setting.palette.classic": "Classic",
  "setting.palette.prism": "Prism",
  "settingNote.palette": "Prism shows colours in place of numbers",
  "setting.numbers": "Numbers on prism tiles",
  "setting.animation": "Animation",
  "setting.animation.normal": "Normal",
  "setting.animation.fast": "Fast",
  "setting.animation.slow": "Slow",
  "setting.animation.none": "None",
  "setting.direction-buttons": "Direction buttons",
  "setting.letter-keys": "Letter keys",
  "settingNote.letter-keys": "WASD, HJKL and the shortcuts",
  "setting.sound": "Sound",
  "setting.vibration": "Vibrate when tiles join",
  "setting.timer": "Timer and move count",
  "setting.autoplay-speed": "Autoplay speed",
  "setting.autoplay-speed.normal": "Normal",
  "setting.autoplay-speed.slow": "Slow",
  "setting.autoplay-speed.fast": "Fast",
  "setting.autoplay-speed.max": "Max",
  "setting.warn": "Warnings",
  "settingNote.warn": "The coach stops a mistake, and says why",
  "setting.strict": "Strict",
  "settingNote.strict": "No undo, hints, warnings or autoplay",

  // Files and the player's data
  backupAdvice:
    "Your games are kept on this device alone. Safari, and any browser on an iPhone or iPad, deletes them after seven days of use with no tap or key on this site. A backup holds them all in one file.",
  storageFullAdvice:
    "This device has no room for your latest games. None has been deleted. Save a backup, then free some space.",
  importBackup: "Import a backup",
  saveBackup: "Save a backup",
  backup: "Backup",
  backupAdded: { one: "The backup added {count} game.", other: "The backup added {count} games." },
  backupKnown: "Every game in the backup was already here.",
  "progress.import": "Importing",
  importPartial: "Import what is there",
  linesLeftOut: { one: "{count} line was left out:", other: "{count} lines were left out:" },
  moreLeftOut: { one: "And {count} more.", other: "And {count} more." },
  backupIncomplete: "The backup was saved, but it does not hold everything:",
  "fileTooLarge.backup": "{name} is larger than {limit} MB, the limit for a backup.",
  "fileTooLarge.game": "{name} is larger than {limit} MB, the limit for one game.",
  installHeading: "Install",
  install: "Install",
  installAdvice: "Installed as an app, the game is safe from that clean-up, and opens offline.",
  installByMenuAdvice:
    "Installed as an app, the game is safe from that clean-up, and opens offline. Choose “Install” or “Add to Home Screen” in your browser's menu.",
  installOnMac: "Choose “Add to Dock” in Safari's File menu.",
  installStartsEmpty:
    "In Safari, the installed app starts with none of your games. Save a backup here first, then import it in the app.",
  clearDataHeading: "Start afresh",
  clearData: "Clear all data",
  clearDataQuestion: "Clear all data?",
  clearDataWarning:
    "This deletes every game, score and setting on this device. It cannot be undone.",
  clearDataConfirm: "Clear everything",

  // How to play
  helpSwipe: "Swipe to slide every tile.",
  helpArrows: "Press an arrow key to slide every tile.",
  helpJoin: "Two equal tiles that meet become their sum, and a new tile appears after each move.",
  helpGoal:
    "Make {tile} to win, and go on for as long as you can move. Try keeping your largest tile in a corner.",
  helpEnd: "The game ends when the board is full and no tiles can join.",
  /** Under the heading "New game". `{button}` is the board's `takeBack`. */
  helpNewGame:
    "Started one by mistake? Until your first move, the button “{button}” brings the old game back.",
  helpSprint:
    "Score all you can in three minutes, from your first move. Sprints have their own best score and ranking.",
  helpCoach:
    "Stuck? Hint shows the best move and says why. Undo takes a move back. Warnings stop a mistake before you make it. A game with any of these is ranked separately. Afterwards, Review shows what cost you the game.",
  keysTable: "Keys",
  commandHeading: "To",
  keysHeading: "Press",
  "command.move": "Move",
  "keys.move": "Arrows, numpad, WASD or HJKL",
  "command.undo": "Undo",
  "keys.undo": "Z, U or Ctrl+Z",
  "command.redo": "Redo",
  "keys.redo": "Y or Ctrl+Y",
  "command.hint": "Hint",
  "keys.hint": "I or ?",
  "command.newGame": "New game",
  "keys.newGame": "N",
  "command.playAgain": "Play again",
  "keys.playAgain": "Enter, on the result",
  "command.showBoard": "See the final board",
  "keys.showBoard": "Escape, on the result",
  "command.readScore": "Hear the score",
  "keys.readScore": "0",
  "command.readRow": "Hear a row",
  "keys.readRow": "1 to 8",
  "command.readSquare": "Hear a square",
  "keys.readSquare": "Shift and arrows",
};
