// Cards from a keyboard: a rank and then a suit, as in "qh", "10s" or "ts".

/** @type {Record<string, string>} */
const SUITS = { C: "C", D: "D", H: "H", S: "S", "♣": "C", "♦": "D", "♥": "H", "♠": "S" };
/** @type {Record<string, string>} */
const DIGITS = { 1: "A", 0: "T" };

export class Typing {
  /** It waits for its suit. */
  rank = "";

  /**
   * @param {string} key @param {string} suits those that the deck has
   * @returns {string | null} a card; "" if one has been begun; null if the key is no part of one
   */
  press(key, suits) {
    const letter = key.toUpperCase();
    const { rank } = this;
    this.rank = "";
    if (SUITS[letter]) return rank ? rank + SUITS[letter] : null;
    if (!/^[0-9ATJQK]$/.test(letter)) return null;
    const typed = DIGITS[letter] ?? letter;
    // With one suit a rank is enough, but a 1 may yet be a 10.
    if (suits.length === 1 && letter !== "1") return typed + suits;
    this.rank = typed;
    return "";
  }
}
