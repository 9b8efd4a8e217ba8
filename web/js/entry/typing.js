// Cards from a keyboard: a rank and then a suit, as in "qh", "10s" or "ts".

/** @type {Record<string, string>} */
const SUITS = { C: "C", D: "D", H: "H", S: "S", "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
/** @type {Record<string, string>} */
const DIGITS = { 1: "A", 0: "T" };

export class Typing {
  /** It waits for its suit. */
  rank = "";
  /** Whether the last key's card takes the place of the one before, by giving its suit. */
  corrects = false;
  /** The rank that was last placed without a suit, which may yet follow. */
  #placed = "";

  /**
   * @param {string} key @param {string} suits those that the deck has
   * @param {(rank: string) => string | undefined} anyOfRank a card, if a rank is enough
   * @returns {string | null} a card; "" if one has been begun; null if the key is no part of one
   */
  press(key, suits, anyOfRank = () => undefined) {
    const letter = key.toUpperCase();
    const rank = this.rank || this.#placed;
    this.corrects = Boolean(this.#placed && SUITS[letter]);
    this.rank = "";
    this.#placed = "";
    if (SUITS[letter]) return rank ? rank + SUITS[letter] : null;
    if (!/^[0-9ATJQK]$/.test(letter)) return null;
    const typed = DIGITS[letter] ?? letter;
    // With one suit a rank is enough, but a 1 may yet be a 10.
    if (suits.length === 1 && letter !== "1") return typed + suits;
    const card = letter !== "1" && anyOfRank(typed);
    if (card) {
      this.#placed = typed;
      return card;
    }
    this.rank = typed;
    return "";
  }
}
