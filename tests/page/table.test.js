// The table's gestures, layout and matching, without a browser. tests/test_page.py runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dropMeans, isDrag, isSlip, tapMeans } from "../../web/js/table/gestures.js";
import { layOut } from "../../web/js/table/layout.js";
import { match } from "../../web/js/table/matching.js";
import { spotAt } from "../../web/js/table/spots.js";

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
  assert.deepEqual(tapMeans(FIRST, 2, null), { act: "pick", spot });
  assert.deepEqual(tapMeans(FIRST, 2, spot), { act: "place", spot, aim: null });
  assert.deepEqual(tapMeans(FIRST, 2, null, { atOnce: true }), { act: "place", spot, aim: null });
  assert.deepEqual(tapMeans(PILES[7], 0, spot), {
    act: "place",
    spot,
    aim: "2",
    instead: { pile: "2", index: 0 },
  });
  assert.deepEqual(tapMeans(STOCK, 1, spot), { act: "draw" });
  assert.deepEqual(tapMeans(WASTE, 0, spot), { act: "pick", spot: { pile: "w", index: 1 } });
});

test("a card that cannot be lifted is refused at once, and one tap takes none from a foundation", () => {
  assert.equal(tapMeans(FIRST, 0, null).act, "place");
  assert.equal(tapMeans(pile("S", "foundation", ["AS"]), 0, null, { atOnce: true }).act, "pick");
  assert.equal(tapMeans(pile("h", "runs", ["KS"], 0), 0, null).act, "put back");
});

test("a finger may stray further than a mouse, and a tap by what else it could mean", () => {
  assert.deepEqual([isDrag("mouse", 5, 0), isDrag("touch", 5, 0)], [true, false]);
  const [wide, narrow] = [{ cardWidth: 100 }, { cardWidth: 30 }];
  assert.deepEqual([isSlip(wide, 40, 0, true), isSlip(wide, 40, 0, false)], [true, false]);
  assert.deepEqual([isSlip(narrow, 16, 0, true), isSlip(narrow, 16, 0, false)], [true, false]);
});

test("a drop prefers a legal pile to the one that it overlaps most", () => {
  const layout = layOut(PILES, { width: 390, height: 740 }, {});
  const pitch = layout.piles.get("2").x - layout.piles.get("1").x;
  const aim = (legal) => dropMeans(layout, { pile: "1", index: 3 }, 1.3 * pitch, 0, legal).aim;
  assert.deepEqual([aim(["2", "3"]), aim(["3"]), aim([])], ["2", "3", "2"]);
});

test("at every size the piles are apart, inside the table, and found where they are drawn", () => {
  for (const [width, height] of SIZES) {
    for (const style of [
      {},
      { mirrored: true, stockBelow: true },
      { largePrint: true, stockBelow: true },
    ]) {
      const layout = layOut(PILES, { width, height }, style);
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

test("a card's own pile competes for it like any other", () => {
  const layout = layOut(PILES, { width: 390, height: 560 }, {});
  const drop = (dx, legal) => dropMeans(layout, { pile: "3", index: 1 }, dx, 20, legal);
  assert.deepEqual(
    [drop(-7, ["2"]).act, drop(-40, ["2"]).aim, drop(-40, []).aim],
    ["put back", "2", "2"],
  );
  assert.deepEqual([isSlip(layout, 11, 4, false), isSlip(layout, -7, 20, false)], [true, false]);
});

test("a double tap is about one card, and deals one row", () => {
  const held = { pile: "1", index: 2 };
  assert.deepEqual(tapMeans(FIRST, 3, held, { repeats: "pick" }), {
    act: "place",
    spot: held,
    aim: null,
  });
  assert.equal(tapMeans(FIRST, 3, null, { repeats: "place", atOnce: true }).act, "nothing");
  assert.equal(tapMeans(STOCK, 1, null, { repeats: "draw" }).act, "draw");
  assert.equal(tapMeans({ ...STOCK, packet: 10 }, 1, null, { repeats: "draw" }).act, "nothing");
});

test("a key on a covered waste card means that card", () => {
  assert.deepEqual(tapMeans(WASTE, 0, null, { isExact: true }).spot, { pile: "w", index: 0 });
});

test("a column of thirty on a laptop is read in one order, with backs that can be counted", () => {
  const columns = [..."1234567890"].map((name) =>
    pile(name, "column", [...Array(5).fill(""), ...Array(25).fill("5H")]),
  );
  const { cards } = layOut([STOCK, ...columns], { width: 1366, height: 530 }, {}).piles.get("1");
  assert.ok(
    cards.every(({ shape }) => shape === "card") && cards[1].y >= 6 && cards[6].height >= 14,
  );
});
