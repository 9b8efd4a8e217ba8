// A picture's file, and which game it shows, without a browser. tests/test_page.py runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isCutOff, isHeic } from "../../web/js/entry/picture-file.js";
import { recognised } from "../../web/js/entry/recognising.js";

const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

test("a file that stops early is told from a whole one", () => {
  for (const whole of [
    "\x89PNG\r\n\x1a\n\0\0\0\x04IDATIEND....\0\0\0\0IEND",
    "\xff\xd8\xff\xe1\0\x04\xff\xd9\xff\xda\0\x02abc\xff\xd9",
    "RIFF\x08\0\0\0WEBPabcd",
  ]) {
    assert.equal(isCutOff(bytes(whole)), false);
    assert.equal(isCutOff(bytes(whole.slice(0, -2))), true);
  }
  assert.ok(isHeic(bytes("\0\0\0\x18ftypheic")) && !isHeic(bytes("\0\0\0\x18ftypavif")));
});

const pile = (name, kind) => ({ name, kind, most: 30, opening: [], heights: [] });
const form = (name) => ({
  deck: "AH 2H",
  tallies: [],
  piles: [pile(name, "column"), pile("w", "waste")],
});
const CATALOG = {
  forms: [form("1"), form("p1")],
  variants: {
    one: { game: "columns", form: 0, wasteFan: 1 },
    three: { game: "columns", form: 0, wasteFan: 3 },
    peak: { game: "peak", form: 1, wasteFan: 1 },
  },
};
const reading = (cost, cards = 28, drawn = 1) => ({
  cost,
  piles: { 1: Array(cards).fill("AH"), w: Array(drawn).fill("2H?") },
});
const read = (readings, said = {}) => recognised(CATALOG, readings, said, "one");

test("a chosen game is the game, however well another fits", () => {
  const found = read([reading(10), reading(90, 5)], { game: "peak" });
  assert.deepEqual([found.variant, found.isInDoubt], ["peak", false]);
  assert.equal(read([reading(10), null], { game: "peak" }), null);
});

test("the game is in doubt if a card is marked and another game nearly fits, or if few cards show", () => {
  assert.equal(read([reading(10), reading(90)]).isInDoubt, false);
  assert.equal(read([reading(10), reading(15)]).isInDoubt, true);
  assert.equal(read([reading(10, 6), null]).isInDoubt, true);
});

test("a fan of three means draw 3, unless the player has said otherwise", () => {
  assert.equal(read([reading(10), null]).variant, "one");
  assert.equal(read([reading(10, 28, 3), null]).variant, "three");
  assert.equal(read([reading(10, 28, 3), null], { variant: "one" }).variant, "one");
});
