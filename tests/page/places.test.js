// A table of places, laid out with no page, and the arrow keys on it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { arrowLeadsTo, DRAW_CONTROL, inPlayNear } from "../../web/js/table/arrows.js";
import { layOut } from "../../web/js/table/layout.js";
import { spotAt } from "../../web/js/table/spots.js";

const from = (first, count) => Array.from({ length: count }, (_, index) => first + 2 * index);
const SHAPES = {
  pyramid: from(0, 7).map((_, row) => from(6 - row, row + 1)),
  tripeaks: [[3, 9, 15], [2, 4, 8, 10, 14, 16], from(1, 9), from(0, 10)],
};
const ROOMS = [
  [320, 440],
  [360, 510],
  [390, 650],
  [568, 270],
  [844, 340],
  [1366, 590],
  [1920, 1000],
];

function dealt(game, gone = []) {
  const rows = SHAPES[game];
  const places = rows
    .flatMap((row, y) => row.map((x) => [x, y]))
    .map((point, index) => ({
      name: `p${index + 1}`,
      kind: "place",
      cards: gone.includes(index + 1) ? [] : ["AS"],
      run: Number(point[1] === rows.length - 1 && !gone.includes(index + 1)),
      point,
    }));
  const supply = (name, kind) => ({ name, kind, cards: ["AS"], run: 1, pairs: game === "pyramid" });
  return [supply("s", "stock"), supply("w", "waste"), ...places];
}

const meet = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

for (const game of Object.keys(SHAPES)) {
  test(`${game}: what is in play lies inside the room, apart, and is hit at its centre`, () => {
    for (const [width, height] of ROOMS) {
      for (const style of [{}, { largePrint: true }, { mirrored: true }]) {
        const layout = layOut(dealt(game), { width, height }, style);
        const where = JSON.stringify([width, height, style]);
        const inPlay = [...layout.piles].filter(([, box]) => !box.lies);
        const boxes = [...inPlay.map(([, box]) => box), layout.draw ?? layout.gauge];
        for (const box of boxes) {
          assert.ok(box.x >= 0 && box.x + box.width <= width, where);
          assert.ok(box.y >= 0 && box.y + box.height <= height, where);
          assert.ok(box.width >= 29, where);
          assert.equal(boxes.filter((other) => meet(box, other)).length, 1, where);
        }
        for (const [name, box] of inPlay) {
          const spot = spotAt(layout, box.x + box.width / 2, box.y + box.height / 2);
          assert.equal(spot?.pile, name, where);
        }
      }
    }
  });

  test(`${game}: no card moves when others leave`, () => {
    const room = { width: 360, height: 510 };
    const [before, after] = [[], [22, 23, 28]].map((gone) => layOut(dealt(game, gone), room, {}));
    for (const [name, { x, y }] of before.piles) {
      assert.deepEqual([after.piles.get(name).x, after.piles.get(name).y], [x, y]);
    }
  });
}

test("left and right go round the cards in play, over the gaps", () => {
  const layout = layOut(dealt("pyramid", [23, 24]), { width: 390, height: 650 }, {});
  assert.equal(inPlayNear(layout), "p22");
  assert.equal(arrowLeadsTo(layout, "p22", "ArrowRight"), "p25");
  assert.equal(arrowLeadsTo(layout, "p22", "ArrowLeft"), "p28");
  assert.equal(arrowLeadsTo(layout, "s", "ArrowRight"), DRAW_CONTROL);
});

test("up and down go to the nearest card, and each undoes the other", () => {
  const layout = layOut(dealt("pyramid"), { width: 390, height: 650 }, {});
  assert.equal(arrowLeadsTo(layout, "p25", "ArrowDown"), DRAW_CONTROL);
  assert.equal(arrowLeadsTo(layout, "p1", "ArrowUp"), undefined);
  for (const name of ["p25", "p18", "p13"]) {
    const above = arrowLeadsTo(layout, name, "ArrowUp");
    assert.ok(layout.piles.get(above).y < layout.piles.get(name).y);
    assert.equal(arrowLeadsTo(layout, above, "ArrowDown"), name);
  }
});
