// The conversation with Python, without either it or a browser. tests/test_page.py runs this.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { READ_ON_DEMAND } from "../../web/js/generated/commands.js";
import { PythonException } from "../../web/js/python/errors.js";
import { canDraw } from "../../web/js/python/snapshot.js";
import { write } from "../../web/js/python/storage.js";
import { stored, useStorage } from "./fake-storage.js";
import { BUILD, heldTab, note, Tab } from "./fake-tab.js";

const asUsual = (reply) => reply;
const adding = (fields) => (reply) => ({ ...reply, ...fields });
const viewing = (fields) => (reply) => ({ ...reply, view: { ...reply.view, ...fields } });
const raising = () => {
  throw new PythonException("Traceback\nKeyError: 'source'\n");
};

/** A page that is closed with these moves unanswered. */
async function leaveUnanswered(moves, link) {
  const tab = await new Tab(link).begin();
  tab.engine.hold();
  for (const move of moves) tab.move(move);
}

beforeEach(() => useStorage());

test("commands wait for the opening, and go one at a time and in order", async () => {
  await new Tab("#link").begin();
  const tab = new Tab("#link");
  const release = tab.engine.hold();
  await tab.begin();
  const replies = Promise.all([tab.move("a"), tab.session.send({ op: "hint" }), tab.move("b")]);
  await settle();
  assert.deepEqual([tab.asked, tab.engine.requests[0].link], ["open", "#link"]);
  await release();
  assert.equal(tab.asked, "open a hint b");
  assert.deepEqual(
    (await replies).map(({ view }) => view.at),
    ["id/a", "id/a", "id/ab"],
  );
  assert.deepEqual([tab.shown, stored()], [["id/ab"], { game: "ab" }]);
});

test("a search gets slices while it is busy, and a command goes before the next", async () => {
  const tab = new Tab();
  const busy = adding({ busy: true });
  const interrupted = (reply) => {
    tab.move("a");
    return busy(reply);
  };
  tab.engine.script = [busy, interrupted, busy, busy];
  await tab.begin();
  assert.equal(tab.asked, "open work a work work");
});

test("a command that needs a stored game is sent again with it", async () => {
  const key = `${READ_ON_DEMAND}one`;
  useStorage({ [key]: "text" });
  const tab = await new Tab().begin();
  tab.engine.script = [adding({ needs: [key], view: null })];
  const reply = await tab.session.send({ op: "history" });
  assert.deepEqual(
    tab.engine.requests.map(({ op, storage, unread }) => [op, storage, unread]),
    [
      ["open", {}, [key]],
      ["history", {}, []],
      ["history", { [key]: "text" }, []],
    ],
  );
  assert.equal(reply.needs, undefined);
});

test("an overtaken command is asked again of a Python that has started over", async () => {
  const tab = await new Tab().begin();
  tab.engine.script = [
    (reply) => {
      write("settings", "theirs");
      return { ...reply, writes: [...reply.writes, ["settings", "mine"]] };
    },
  ];
  await tab.move("a");
  const { afresh, storage } = tab.engine.requests[2];
  assert.deepEqual([tab.asked, afresh, storage], ["open a open a", true, { settings: "theirs" }]);
  assert.deepEqual(stored(), { game: "a", settings: "theirs" });
});

test("a move is dropped, with a word, if another tab has moved first", async () => {
  const tab = await new Tab().begin();
  const release = tab.engine.hold();
  tab.move("a");
  write("game", "z");
  await release();
  assert.deepEqual([stored(), tab.shown.at(-1)], [{ game: "z" }, "id/z"]);
  assert.deepEqual(tab.notices, ["saves.other_tab"]);
});

test("another tab's writes arrive one at a time, and Python hears of them together", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = await new Tab().begin();
  for (const key of ["a", "b", "c"]) {
    write(key, "theirs");
    tab.session.catchUp();
    t.mock.timers.tick(60);
    await settle();
  }
  t.mock.timers.tick(60);
  assert.equal(tab.asked, "open sync");
  assert.deepEqual(Object.keys(tab.engine.requests[1].storage), ["a", "b", "c"]);
});

test("a command whose writes must hold is void if storage refuses them", async () => {
  const tab = await new Tab().begin();
  const text = { code: "not restored", values: {} };
  localStorage.limitTo(0);
  tab.engine.script = [adding({ writes: [["game", "xyz"]], ifNotStored: text })];
  const { message } = await tab.session.send({ op: "restore" });
  await settle();
  assert.deepEqual(message, { text, tone: "refusal" });
  assert.deepEqual([tab.asked, stored(), tab.notices], ["open restore open", {}, []]);
});

test("with storage full, play goes on and the player is told once", async () => {
  const tab = await new Tab().begin();
  localStorage.limitTo(0);
  await tab.move("a");
  await tab.move("b");
  assert.deepEqual([tab.shown.at(-1), tab.notices], ["id/ab", ["notice.not_saved"]]);
  assert.equal(note(), null);
});

test("a table that storage has no room for is not noted in place of the saved one", async () => {
  const tab = await new Tab().begin();
  localStorage.limitTo(1000);
  tab.engine.script = [adding({ writes: [["game", "a".repeat(2000)]] })];
  await tab.move("a");
  assert.deepEqual([note().view.at, note().pending.length], ["id/", 1]);
});

test("a dead worker is replaced, and its command tried again with more patience", async (t) => {
  t.mock.method(console, "warn", () => {});
  const tab = await new Tab().begin();
  await tab.move("a");
  tab.engine.script = [tab.engine.die];
  await tab.move("b");
  await tab.move("c");
  const { starts, patiences } = tab.engine;
  assert.deepEqual([tab.asked, starts, stored()], ["open a b open b c", 2, { game: "abc" }]);
  assert.deepEqual([patiences[2], patiences[4], patiences[5]], [2500, 5000, 2500]);
});

test("a command that kills three workers is given up, and the next is answered", async (t) => {
  t.mock.method(console, "warn", () => {});
  const tab = await new Tab().begin();
  const { die } = tab.engine;
  tab.engine.script = [die, asUsual, die, asUsual, die];
  const [first] = await Promise.all([tab.move("a"), tab.move("b")]);
  assert.deepEqual([first.message.tone, tab.notices], ["refusal", ["notice.faulty"]]);
  assert.deepEqual([tab.asked, stored()], ["open a open a open a open b", { game: "b" }]);
});

test("an exception goes to the console, and costs its command but not the worker", async (t) => {
  const logged = t.mock.method(console, "error", () => {});
  const tab = await new Tab().begin();
  tab.engine.script = [raising];
  await Promise.all([tab.move("a"), tab.move("b")]);
  assert.deepEqual([tab.asked, tab.engine.starts, stored()], ["open a open b", 1, { game: "b" }]);
  assert.deepEqual(tab.notices, ["notice.faulty"]);
  assert.match(logged.mock.calls[0].arguments[0], /^Traceback/);
});

test("an opening that keeps raising is a failure with its cause, and can be retried", async (t) => {
  t.mock.method(console, "error", () => {});
  const tab = new Tab();
  tab.engine.script = Array(5).fill(raising);
  await tab.begin();
  assert.deepEqual(
    tab.failures.map(({ text }) => text),
    [{ code: "loading.fault", values: { cause: "KeyError: 'source'" } }],
  );
  await tab.session.resume();
  assert.deepEqual([tab.failures.length, tab.shown], [1, ["id/"]]);
});

test("after a fault Python comes back to the lesson, and not to the page's first link", async (t) => {
  t.mock.method(console, "error", () => {});
  const tab = await new Tab("#first").begin();
  tab.engine.script = [
    raising,
    asUsual,
    viewing({ mode: { name: "lesson" }, link: "#lesson" }),
    raising,
  ];
  for (const op of ["hint", "hint", "hint"]) await tab.session.send({ op });
  await settle();
  assert.deepEqual(
    tab.engine.requests.filter(({ op }) => op === "open").map(({ link }) => link),
    ["#first", "", "#lesson"],
  );
});

test("a running clock keeps the time that an answer took", async () => {
  const tab = await new Tab().begin();
  const slowly = (ms) => (reply) => {
    tab.clock.ms += 300;
    return viewing({ clockRuns: true, ms })(reply);
  };
  tab.engine.script = [slowly(0), slowly(5000), viewing({ ms: 7 })];
  const times = [];
  for (const op of ["hint", "move", "hint"]) {
    await tab.session.send({ op, source: "a" });
    times.push(tab.clock.ms);
  }
  assert.deepEqual(times, [300, 5300, 7]);
});

test("a tab that is hidden has Python save its clock, and notes it too", async () => {
  const tab = await new Tab().begin();
  tab.engine.hold();
  tab.clock.ms = 1234;
  tab.session.pause();
  assert.deepEqual([tab.asked, note().ms], ["open pause", 1234]);
});

test("unanswered moves are played once, however many reloads come between", async () => {
  await leaveUnanswered("ab");
  (await heldTab()).move("c");
  assert.equal((await new Tab().begin()).asked, "open a b c");
  assert.equal((await new Tab().begin()).asked, "open");
  assert.deepEqual(stored(), { game: "abc" });
});

test("unanswered moves are not played on a game that has gone on without them", async () => {
  await leaveUnanswered("a");
  write("game", "z");
  const tab = await new Tab().begin();
  assert.deepEqual([tab.asked, tab.notices], ["open", ["saves.other_tab"]]);
});

test("unanswered moves are played before another link is followed", async () => {
  await leaveUnanswered("a", "#old");
  const { engine } = await new Tab("#new").begin();
  assert.deepEqual(
    engine.requests.map(({ source, link }) => source ?? link),
    ["", "a", "#new"],
  );
});

test("a table that is never saved is not noted", async () => {
  const tab = await new Tab().begin();
  tab.engine.script = [viewing({ mode: { name: "practice" }, at: "practice/1" })];
  await tab.session.send({ op: "review-try" });
  assert.equal(note().view.at, "id/");
});

test("unanswered moves keep their own link through a reload at another", async () => {
  await leaveUnanswered("a", "#old");
  (await heldTab("#new")).session.leave();
  assert.deepEqual([note().link, note().pending.length], ["#old", 1]);
});

test("a table is never noted under a link that Python has yet to open", async () => {
  const tab = await new Tab("#old").begin();
  const links = [];
  const noting = (reply) => {
    tab.session.leave();
    links.push(note().link);
    return reply;
  };
  tab.engine.script = [noting, noting];
  tab.move("a");
  tab.address.hash = "#new";
  await tab.session.send({ op: "open", link: "#new" });
  assert.deepEqual([...links, note().link], ["#old", null, "#new"]);
});

test("a tab that has yet to catch up with another leaves no picture to be drawn", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const isDrawn = () => canDraw(note(), BUILD, "");
  const tab = await new Tab().begin();
  assert.equal(isDrawn(), true);
  await (await new Tab().begin()).move("a");
  tab.engine.hold();
  tab.session.catchUp();
  for (const ms of [0, 1000]) {
    t.mock.timers.tick(ms);
    tab.session.leave();
    assert.equal(isDrawn(), false);
  }
  (await heldTab()).session.leave();
  assert.equal(isDrawn(), false);
  await new Tab().begin();
  assert.deepEqual([isDrawn(), note().view.at], [true, "id/a"]);
});

test("a picture is drawn only by the build that made it, and at its link", async () => {
  await new Tab("#link").begin();
  assert.equal(canDraw(note(), BUILD, "#link"), true);
  assert.equal(canDraw(note(), "next build", "#link"), false);
  assert.equal(canDraw(note(), BUILD, "#other"), false);
});
