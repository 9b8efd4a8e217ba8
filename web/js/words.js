// The page's own words. Those about rules, hints and saves come from solitaire/_words/.

export const words = {
  app: "Solitaire",
  close: "Close",
  cancel: "Cancel",
  none: "–",

  tools: {
    label: "Controls",
    games: ["Games", "Games"],
    new: ["New game", "New"],
    undo: ["Undo", "Undo"],
    redo: ["Redo", "Redo"],
    hint: ["Hint", "Hint"],
    coach: ["Can I still win?", "Win?"],
    settings: ["Settings", "Settings"],
    help: ["Help", "Help"],
  },
  finish: "Finish",
  goBack: "Back to the game you left",
  counters: { score: "Score", charges: "Charges", moves: "Moves", time: "Time", best: "Best" },
  deal: (/** @type {number} */ number) => `#${number}`,
  ownPosition: "Own position",
  solvable: "Solvable",
  daily: "Daily",
  lesson: "Lesson",
  /** @type {Record<string, string>} */
  values: {
    any: "Any",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    system: "System",
    light: "Light",
    dark: "Dark",
    green: "Green",
    blue: "Blue",
    wine: "Wine",
    slate: "Slate",
    red: "Red",
    teal: "Teal",
    black: "Black",
  },

  table: {
    label: "Table",
    /** @type {(card: string, pile: string, place: number, count: number) => string} */
    card: (card, pile, place, count) =>
      count > 1 ? `${card}, ${pile}, ${place} of ${count}` : `${card}, ${pile}`,
    /** @type {(pile: string, count: number, hidden: number) => string} */
    pile: (pile, count, hidden) =>
      count
        ? `${pile}, ${count} ${count === 1 ? "card" : "cards"}${hidden ? `, ${hidden} face down` : ""}`
        : `${pile}, empty`,
    /** @type {(pile: string, count: number) => string} */
    deals: (pile, count) => `${pile}, ${count} ${count === 1 ? "deal" : "deals"} left`,
    /** @type {(card: string, places: string[]) => string} */
    picked: (card, places) =>
      `Picked up the ${card}. ${places.length ? `It can go to: ${places.join(", ")}.` : "It has nowhere to go."}`,
    putBack: "Put back.",
  },

  loading: {
    fetching: "Getting the game ready…",
    starting: "Starting…",
    failed: "The game could not start",
    download: (/** @type {string} */ cause) =>
      `A part of it could not be downloaded (${cause}). Check your connection.`,
    python: (/** @type {string} */ cause) => `Python would not run in this browser (${cause}).`,
    retry: "Retry",
  },
  dealing: {
    solvable: "Finding a solvable deal…",
    daily: "Finding today's deal…",
    stop: "Stop waiting",
  },
  win: {
    title: "You won!",
    best: "Your best time",
    assisted: "Assisted by the coach, so no best time is set",
    again: "Deal again",
    share: "Share result",
    /** @type {(game: string, time: string, moves: number, assisted: boolean) => string} */
    result: (game, time, moves, assisted) =>
      `I won ${game} in ${time} and ${moves} moves${assisted ? ", with the coach" : ""}.`,
  },
  notices: {
    notSaved:
      "Your game is not being saved: this browser's storage is full or blocked. You can play on.",
    badPicture:
      "Could not read the saved picture of the table. It is set aside; your games are kept.",
    movedOn: "This game was changed in another tab, and now shows that change.",
    faulty: "Something went wrong, and that action was not carried out. Your game is kept.",
    updated: "A new version is ready. You will get it the next time you open the game.",
    copied: "Copied.",
    notCopied: "This browser would not copy it. Select the text and copy it yourself.",
  },

  panels: "Coach and lessons",
  coach: {
    title: "Coach",
    close: "Close the coach",
    show: "Show move",
    step: "Step",
    play: "Play it out",
    pause: "Pause",
    stop: "Stop",
    longer: "Search longer",
    lookBack: "Where did I lose it?",
    goBack: "Go back there",
  },
  lessons: {
    step: "Next step",
    takeBack: "Take back",
    restart: "Start over",
    leave: "Leave the lesson",
  },
  understood: "Got it",

  games: {
    title: "Games",
    daily: "Daily deal",
    restart: "Restart this deal",
    statistics: "Statistics",
    share: "Share or paste",
    number: "Deal number",
    play: "Play",
  },
  share: {
    title: "Share or paste",
    deal: "Share this deal",
    link: "Copy position as link",
    text: "Copy position as text",
    own: "Your own position",
    explain: "Paste board text to play it, or to ask the coach about it.",
    example: "Foundations: H-2 C-A D-0 S-0\n: 9S 5C 4D\n: KH QS\n…",
    board: "Board text",
    play: "Play this position",
    tooLarge: "The board text is larger than 64 KB.",
  },
  settings: {
    title: "Settings",
    solvable: "Always-solvable deals",
    band: "Difficulty",
    nextGame: "These apply from the next game.",
    look: "Table",
    theme: "Theme",
    felt: "Felt",
    back: "Card back",
    fourColours: "Four-colour deck",
    leftHanded: "Left-handed layout",
    hideCounters: "Hide score and clock",
    play: "Play",
    oneTap: "One tap to move",
    safeCardsHome: "Send safe cards home",
    coachAlways: "Keep the coach's answer showing",
    sound: "Sound",
    shortcuts: "Single-key shortcuts",
    device: "This device",
    backUp: "Back up",
    restore: "Restore",
    restoreQuestion: "Replace the games, settings and statistics here with those in the backup?",
    tooLarge: "That file is larger than 2 MB, so it is not a backup of this game.",
    unreadable: "That file could not be opened.",
    install: "Install",
    download: "Download as one file",
  },
  statistics: {
    title: "Statistics",
    variant: "Game",
    played: "Played",
    won: "Won",
    rate: "Win rate",
    streak: "Streak",
    bestStreak: "Best streak",
    bestTime: "Best time",
    bestScore: "Best score",
    fewestMoves: "Fewest moves",
    recent: "Recent games",
    legend: "A bar is a win, as tall as its time; it is hollow if assisted. A cross is a loss.",
    /** @type {(won: number, count: number) => string} */
    chart: (won, count) => `${won} of the last ${count} games won`,
    noGames: "No games finished yet.",
    calendar: "Daily deals won",
    dayWon: "won",
    earlier: "Earlier month",
    later: "Later month",
    reset: "Reset",
    resetQuestion: (/** @type {string} */ game) =>
      `Erase the statistics, best time and daily wins of ${game}? This cannot be undone.`,
  },
  help: {
    title: (/** @type {string} */ game) => `${game} help`,
    keysTitle: "Keys",
    keys: [
      ["Tab, ← →", "Move between cards and piles"],
      ["↑ ↓", "Move within a column, and between the rows"],
      ["Enter, Space", "Pick up, or place. Twice sends a card by itself"],
      ["Esc", "Put back"],
      ["D", "Draw from the stock"],
      ["H", "Hint"],
      ["Z, Ctrl/⌘ Z", "Undo"],
      ["Shift Z, Ctrl/⌘ Shift Z", "Redo"],
      ["?", "This list"],
    ],
    credits: "Credits and licences",
  },
};
