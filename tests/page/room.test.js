// No panel covers, crushes or shifts a card: a property of the layout, over random tables.
import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../web/js/table/layout.js";

// The upright sizes of the stage, with what the style sheet reserves in each
const ROOMS = [
  { width: 320, height: 396, reserve: 112 },
  { width: 375, height: 449, reserve: 112 },
  { width: 360, height: 530, reserve: 132 },
  { width: 390, height: 554, reserve: 132 },
  { width: 390, height: 734, reserve: 132 },
  { width: 768, height: 900, reserve: 132 },
];
const STYLES = [
  {},
  { stockBelow: true },
  { largePrint: true },
  { mirrored: true, hasTokens: true },
];

const pile = (name, kind, cards = [], fan = 1) => ({ name, kind, cards, run: 1, fan, packet: 1 });
const homes = [..."CDHS"].map((suit) => pile(suit, "foundation"));
const GAMES = [
  {
    count: 7,
    backs: 6,
    others: [pile("s", "stock", [""]), pile("w", "waste", ["2C"], 3), ...homes],
  },
  { count: 8, backs: 0, others: [...[..."abcd"].map((name) => pile(name, "reserve")), ...homes] },
  { count: 10, backs: 5, others: [pile("s", "stock", [""], 5), pile("h", "runs", [], 8)] },
];

/** Every room, style and game, with twenty seeded tables whose columns have so many faces at most. */
function* cases(faces) {
  let seed = 1;
  const upTo = (most) => {
    seed = (seed * 48271) % 2147483647;
    return seed % (most + 1);
  };
  for (const room of ROOMS)
    for (const style of STYLES)
      for (const { count, backs, others } of GAMES)
        for (let table = 0; table < 20; table++) {
          const columns = Array.from({ length: count }, (_, index) =>
            pile(`${index}`, "column", [
              ...Array(upTo(backs)).fill(""),
              ...Array(1 + upTo(faces - 1)).fill("5H"),
            ]),
          );
          yield { piles: [...others, ...columns], room, style };
        }
}

const cardsOf = ({ piles }) =>
  [...piles.values()].flatMap(({ x, y, cards }) =>
    cards.map((card) => ({ ...card, x: x + card.x, y: y + card.y })),
  );

test("an open panel has its room, and lies on no card, however long the columns are", () => {
  for (const { piles, room, style } of cases(22)) {
    const layout = layOut(piles, { ...room, insists: true }, style);
    const { y, height } = layout.free;
    assert.ok(height >= room.reserve - 1, JSON.stringify([room, style, height]));
    for (const card of cardsOf(layout))
      assert.ok(card.y + card.height <= y || card.y >= y + height);
  }
});

test("opening a panel moves no card of a column that play usually makes", () => {
  const stockAbove = [...cases(10)].filter(({ style }) => !style.stockBelow);
  for (const { piles, room, style } of [...stockAbove, ...cases(7)]) {
    if (room.height < 500) continue;
    const [without, beside] = [false, true].map((insists) =>
      cardsOf(layOut(piles, { ...room, insists }, style)),
    );
    assert.deepEqual(beside, without, JSON.stringify([room, style]));
    assert.ok(beside.every(({ shape }) => shape !== "tile"));
  }
});

test("on the shortest screens a column of ten faces stays cards under a panel", () => {
  for (const { piles, room, style } of cases(10)) {
    const cards = cardsOf(layOut(piles, { ...room, insists: true }, style));
    assert.ok(
      style.stockBelow || cards.every(({ shape }) => shape !== "tile"),
      JSON.stringify([room, style]),
    );
  }
});
