// The pip patterns, without a browser. tests/test_page.py runs this.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FIELD, pipsOf } from "../../web/js/table/pips.js";

const RANKS = [..."23456789T"];

test("a card has as many pips as its rank", () => {
  assert.deepEqual(
    RANKS.map((rank) => pipsOf(rank).length),
    [2, 3, 4, 5, 6, 7, 8, 9, 10],
  );
});

test("pips keep clear of each other and of the indices", () => {
  for (const rank of RANKS) {
    const pips = pipsOf(rank);
    pips.forEach(({ x, y, size }, index) => {
      assert.ok(y - size / 2 >= FIELD.top && y + size / 2 <= FIELD.bottom, rank);
      for (const other of pips.slice(index + 1)) {
        const apart = Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
        assert.ok(apart >= (x === other.x ? size + 4 : size), rank);
      }
    });
  }
});

test("every pattern but the 7 is the same either way up, with its lower pips turned", () => {
  const places = (pips) => pips.map(({ x, y }) => `${x} ${y.toFixed(2)}`).sort();
  for (const rank of RANKS.filter((rank) => rank !== "7")) {
    const pips = pipsOf(rank);
    assert.deepEqual(places(pips.map(({ x, y }) => ({ x: 100 - x, y: 140 - y }))), places(pips));
    assert.ok(pips.every(({ y, turned }) => turned === y > 70));
  }
});

test("each suit is one path of relative steps, so that it can be drawn from any point", () => {
  const symbols = readFileSync(new URL("../../web/art/symbols.svg", import.meta.url), "utf8");
  for (const suit of "SHDC")
    assert.match(symbols, new RegExp(`id="${suit}"[^>]*><path d="m[^A-Z"]+"/></symbol>`));
});
