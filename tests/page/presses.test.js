// The recogniser of presses, without a browser. tests/test_page.py runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Recogniser } from "../../web/js/presses/recogniser.js";

/** Each act comes `after` so many milliseconds. `control` is what lies under every point. */
class Hand {
  now = 0;
  control = "table";
  recogniser = new Recogniser(() => this.control);

  down({ after = 1000, x = 0, id = 1, isPrimary = true, isMouse = false, part = null } = {}) {
    const target = { control: this.control, part };
    this.recogniser.begin({ id, isMouse, isPrimary }, this.#moment(after, x), target);
  }

  up({ after = 40, x = 0, id = 1 } = {}) {
    return this.recogniser.end(id, this.#moment(after, x));
  }

  tap(how = {}) {
    this.down(how);
    if (how.isDoubleClick) this.recogniser.noteDoubleClick();
    return this.up({ x: how.x, id: how.id });
  }

  #moment(after, x) {
    this.now += after;
    return { x, y: 0, time: this.now };
  }
}

function secondOf(second, first = {}) {
  const hand = new Hand();
  hand.tap(first);
  return hand.tap(second);
}

const OTHER_FINGER = { id: 2, isPrimary: false, x: 200 };

test("only a finger bounces, and only on the spot", () => {
  assert.equal(secondOf({ after: 64, x: 3 }).isVoid, true);
  assert.equal(secondOf({ after: 64, x: 3, part: "next" }).isVoid, true);
  assert.equal(secondOf({ after: 65, x: 3 }).isVoid, false);
  assert.equal(secondOf({ after: 40, x: 30 }).isVoid, false);
  assert.equal(secondOf({ after: 40, isMouse: true }).isVoid, false);
});

test("a double tap is soon and near", () => {
  assert.equal(secondOf({ after: 349, x: 29 }).isDouble, true);
  assert.equal(secondOf({ after: 350 }).isDouble, false);
  assert.equal(secondOf({ after: 120, x: 30 }).isDouble, false);
});

test("a touch far briefer than the tap before it bounces later too", () => {
  const isVoid = (held) => {
    const hand = new Hand();
    hand.down();
    hand.up({ after: 70 });
    hand.down({ after: 80 });
    return hand.up({ after: held }).isVoid;
  };
  assert.deepEqual([isVoid(25), isVoid(60)], [true, false]);
});

test("a tap on the next column is no double tap", () => {
  assert.equal(secondOf({ after: 280, x: 25, part: "2" }, { part: "1" }).isDouble, false);
});

test("double taps in a row are each a pair", () => {
  const hand = new Hand();
  const doubles = [1000, 100, 280, 100, 280, 100].map((after) => hand.tap({ after }).isDouble);
  assert.deepEqual(doubles, [false, true, false, true, false, true]);
});

test("a thumb that has rested is no tap when it lifts", () => {
  const hand = new Hand();
  hand.down();
  assert.equal(hand.up({ after: 2500 }).isVoid, true);
});

test("a mouse can be quick, and is double only on the system's word", () => {
  const { isQuick, isDouble } = secondOf({ after: 120, isMouse: true });
  assert.deepEqual([isQuick, isDouble], [true, false]);
  assert.equal(secondOf({ after: 450, isMouse: true, isDoubleClick: true }).isDouble, true);
});

test("quick presses on neighbouring parts all count, unless the finger has not moved", () => {
  for (const how of [{}, { isMouse: true, isDoubleClick: true }]) {
    const on = (part, x = 12) => secondOf({ after: 60, x, part, ...how }, { part: "p1" });
    const { isQuick, isDouble, isVoid } = on("p2");
    assert.deepEqual([isQuick, isDouble, isVoid], [false, false, false]);
    assert.deepEqual([on("p1").isDouble, on("p2", 11).isDouble], [true, true]);
  }
});

test("the second half of a double tap is void on what the first has put there", () => {
  for (const [how, isVoid] of [
    [{ after: 120 }, true],
    [{ after: 120, part: "backdrop" }, true],
    [{ after: 120, isMouse: true, isDoubleClick: true }, true],
    [{ after: 400 }, false],
  ]) {
    const hand = new Hand();
    hand.tap();
    hand.control = "dialog";
    assert.equal(hand.tap(how).isVoid, isVoid);
    assert.equal(hand.recogniser.refusesClick(hand.now + 5), isVoid);
    assert.equal(hand.recogniser.refusesClick(hand.now + 100), false);
  }
});

test("beside a resting thumb a tap gets one click, and the thumb none", () => {
  const hand = new Hand();
  hand.down();
  assert.equal(hand.tap(OTHER_FINGER).needsClick, true);
  assert.equal(hand.recogniser.refusesClick(hand.now), true);
  hand.down(OTHER_FINGER);
  assert.equal(hand.up({ id: 2, x: 224 }).needsClick, false);
  const { isVoid, needsClick } = hand.up();
  assert.deepEqual([isVoid, needsClick], [true, false]);
});

test("two taps that overlap both count", () => {
  const hand = new Hand();
  hand.down();
  hand.down({ ...OTHER_FINGER, after: 20 });
  assert.deepEqual([hand.up().needsClick, hand.up({ id: 2, x: 200 }).needsClick], [true, true]);
});

test("a press that was cancelled, or whose end went unheard, crowds no other", () => {
  const hand = new Hand();
  hand.down();
  hand.recogniser.cancel(1);
  assert.equal(hand.tap(OTHER_FINGER).isCrowded, false);
  assert.equal(hand.up(), null);
  hand.down({ id: 3 });
  assert.equal(hand.tap().isCrowded, false);
});

test("a long press is told from a tap, and a screen reader's click from a finger's", () => {
  const hand = new Hand();
  assert.equal(hand.recogniser.isBareClick(0), true);
  for (const after of [900, 901]) {
    hand.down();
    assert.equal(hand.up({ after }).isLong, after === 901);
  }
  assert.equal(hand.recogniser.isBareClick(hand.now + 700), false);
  assert.equal(hand.recogniser.isBareClick(hand.now + 701), true);
});

test("a control rests for half a second, and no other with it", () => {
  const { recogniser } = new Hand();
  const [control, other] = [{}, {}];
  recogniser.rest(control, 1000);
  assert.deepEqual(
    [1000, 1499, 1600].map((now) => recogniser.restLeft(control, now)),
    [500, 1, 0],
  );
  assert.equal(recogniser.restLeft(other, 1000), 0);
});

test("a panel's buttons rest from the press that changed them, and not if none did", () => {
  const { recogniser } = new Hand();
  const row = {};
  recogniser.restAfterPanelPress(row);
  assert.equal(recogniser.restLeft(row, 0), 0);
  recogniser.notePanelPress(1000);
  recogniser.restAfterPanelPress(row);
  assert.equal(recogniser.restLeft(row, 1200), 300);
});
