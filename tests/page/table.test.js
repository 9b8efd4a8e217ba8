// The table's gestures, layout and matching, without a browser. tests/test_page.py runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dropMeans, tapMeans } from "../../web/js/table/gestures.js";
import { layOut, spotAt } from "../../web/js/table/layout.js";
import { match } from "../../web/js/table/matching.js";

const pile = (name, kind, cards = [], run = 1) => ({ name, kind, cards, run, fan: 1, packet: 1 });
const PILES = [
  pile("s", "stock", ["", ""]),
  pile("w", "waste", ["2C", "9D"]),
  ...[..."CDHS"].map((suit) => pile(suit, "foundation")),
  pile("1", "column", ["", "", "8S", "7H"], 2),
  ...[..."234567"].map((name) => pile(name, "column", ["", `${name}D`])),
];
const [STOCK, WASTE] = PILES;
const FIRST = PILES[6];
const SIZES = [
  [320, 460],
  [390, 740],
  [690, 390],
  [1366, 540],
  [1920, 960],
];

test("a tap picks, a second tap sends, and a tap elsewhere aims", () => {
  const spot = { pile: "1", index: 2 };
  assert.deepEqual(tapMeans(FIRST, 2, null, false), { act: "pick", spot });
  assert.deepEqual(tapMeans(FIRST, 2, spot, false), { act: "place", spot, aim: null });
  assert.deepEqual(tapMeans(FIRST, 2, null, true), { act: "place", spot, aim: null });
  assert.deepEqual(tapMeans(PILES[7], 0, spot, false), { act: "place", spot, aim: "2" });
  assert.deepEqual(tapMeans(STOCK, 1, spot, false), { act: "draw" });
  assert.deepEqual(tapMeans(WASTE, 0, spot, false), { act: "pick", spot: { pile: "w", index: 1 } });
});

test("a drop prefers a legal pile to the one that it overlaps most", () => {
  const layout = layOut(PILES, 390, 740, false);
  const pitch = layout.piles.get("2").x - layout.piles.get("1").x;
  const aim = (legal) => dropMeans(layout, { pile: "1", index: 3 }, 1.3 * pitch, 0, legal).aim;
  assert.deepEqual([aim(["2", "3"]), aim(["3"]), aim([])], ["2", "3", "2"]);
});

test("at every size the piles are apart, inside the table, and found where they are drawn", () => {
  for (const [width, height] of SIZES) {
    for (const mirrored of [false, true]) {
      const layout = layOut(PILES, width, height, mirrored);
      for (const [name, box] of layout.piles) {
        assert.ok(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height);
        box.cards.forEach((card, index) => {
          const [x, y] = [box.x + card.x + card.width / 2, box.y + card.y + card.height / 2];
          const expected = name in { s: 1, w: 1 } ? box.cards.length - 1 : index;
          assert.deepEqual(spotAt(layout, x, y), { pile: name, index: expected });
        });
      }
    }
  }
});

test("a card keeps its element as it moves, is turned up or is drawn", () => {
  const [down, eight, stock] = [{ name: "" }, { name: "8S" }, { name: "" }];
  const before = new Map([
    ["1", [down, eight]],
    ["2", []],
    ["s", [stock]],
    ["w", []],
  ]);
  const piles = [
    pile("1", "column", ["KD"]),
    pile("2", "column", ["8S"]),
    pile("s", "stock"),
    pile("w", "waste", ["4C"]),
  ];
  const { after, unused } = match(before, piles);
  assert.ok(
    after.get("1")[0] === down && after.get("2")[0] === eight && after.get("w")[0] === stock,
  );
  assert.deepEqual(unused, []);
});
