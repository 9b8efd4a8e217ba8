// What Python hears of localStorage, and what it may write. tests/test_page.py runs this.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MIGRATED, READ_ON_DEMAND } from "../../web/js/generated/commands.js";
import { migrateNotes } from "../../web/js/python/migration.js";
import { concernsPython, read, Storage, write } from "../../web/js/python/storage.js";
import { PREFIX, stored, useStorage } from "./fake-storage.js";

const GAME = `${READ_ON_DEMAND}one`;
const NOTHING = { storage: {}, unread: [] };

/** One that has looked at these values. */
function storageWith(values) {
  useStorage(values);
  const storage = new Storage();
  storage.changes();
  return storage;
}

const commit = (storage, values, mustHold = false) =>
  storage.commit(Object.entries(values), mustHold);

test("Python hears of its own keys, and not of the page's or another site's", () => {
  useStorage({ a: "1", "page/table": "2" });
  localStorage.setItem("another-site-on-this-origin/b", "3");
  assert.deepEqual(new Storage().everything(), { storage: { a: "1" }, unread: [] });
  assert.deepEqual(
    [`${PREFIX}a`, null, `${PREFIX}page/table`, "b"].map((key) => concernsPython(key)),
    [true, true, false, false],
  );
});

test("another tab's change or removal is told once, and this tab's own writes never", () => {
  const storage = storageWith({ changed: "1", removed: "1", same: "1" });
  write("changed", "2");
  write("removed", null);
  commit(storage, { own: "1" });
  assert.deepEqual(storage.changes().storage, { changed: "2", removed: null });
  assert.deepEqual(storage.changes(), NOTHING);
});

test("a game is only named until it is wanted, and is followed from then on", () => {
  useStorage({ [GAME]: "1" });
  const storage = new Storage();
  assert.deepEqual(storage.changes(), { storage: {}, unread: [GAME] });
  assert.deepEqual(storage.changes(), NOTHING);
  assert.deepEqual(storage.everything(), { storage: {}, unread: [GAME] });
  assert.deepEqual(storage.changes([GAME]), { storage: { [GAME]: "1" }, unread: [] });
  write(GAME, "2");
  assert.deepEqual(storage.changes().storage, { [GAME]: "2" });
});

test("a game that goes before it is read is told as gone", () => {
  const storage = storageWith({ [GAME]: "1" });
  write(GAME, null);
  assert.deepEqual(storage.changes().storage, { [GAME]: null });
});

test("nothing is written over another tab's change, unless the two agree", () => {
  const storage = storageWith({ a: "1" });
  write("a", "theirs");
  assert.equal(commit(storage, { b: "mine", a: "mine" }), "overtaken");
  assert.deepEqual(stored(), { a: "theirs" });
  assert.equal(commit(storage, { b: "mine", a: "theirs" }), "done");
  assert.deepEqual(stored(), { a: "theirs", b: "mine" });
});

test("a game can be removed unread", () => {
  const storage = storageWith({ [GAME]: "1" });
  assert.equal(commit(storage, { [GAME]: null }), "done");
  assert.deepEqual([stored(), storage.everything()], [{}, NOTHING]);
});

test("writes that must hold are refused whole, and forgotten", () => {
  const storage = storageWith({ a: "1", b: "1" });
  localStorage.limitTo(4);
  assert.equal(commit(storage, { a: "2", b: null, c: "too long" }, true), "refused");
  assert.deepEqual([stored(), storage.isSaving], [{ a: "1", b: "1" }, true]);
});

test("other refused writes outlast a restart of Python, and are stored once there is room", () => {
  const storage = storageWith({ a: "1" });
  localStorage.limitTo(4);
  assert.equal(commit(storage, { a: "too long" }), "done");
  assert.deepEqual([stored(), storage.isSaving], [{ a: "1" }, false]);
  assert.deepEqual(storage.everything().storage, { a: "too long" });
  localStorage.limitTo(100);
  commit(storage, { b: "2" });
  assert.deepEqual([stored(), storage.isSaving], [{ a: "too long", b: "2" }, true]);
});

test("a refused write gives way to what another tab has stored since", () => {
  const storage = storageWith({ a: "1" });
  localStorage.limitTo(4);
  commit(storage, { a: "too long" });
  write("a", "2");
  assert.deepEqual(storage.everything().storage, { a: "2" });
});

test("removals make room for the writes that come with them", () => {
  const storage = storageWith({ old: "1234" });
  localStorage.limitTo(4);
  assert.equal(commit(storage, { new: "5678", old: null }, true), "done");
});

const OLD = { "2/a": "aaaa", "2/b": "bbbb", "2/coaching/c": "cccc" };
const MIGRATION = Object.fromEntries([
  ...Object.entries(OLD).flatMap(([key, text]) => [
    [key.replace("2", "3"), text],
    [key, null],
  ]),
  [MIGRATED, "1"],
]);

test("a migration goes through in storage that has no room for a second copy", () => {
  const storage = storageWith(OLD);
  localStorage.limitTo(13);
  commit(storage, MIGRATION);
  assert.deepEqual(Object.keys(stored()).sort(), ["3/a", "3/b", "3/coaching/c", MIGRATED]);
});

test("a migration that does not fit changes nothing, and gives up no note", () => {
  const storage = storageWith(OLD);
  localStorage.limitTo(12);
  commit(storage, MIGRATION);
  assert.deepEqual([stored(), storage.isSaving], [OLD, false]);
  localStorage.limitTo(100);
  commit(storage, { d: "d" });
  assert.deepEqual(Object.values(stored()).sort(), ["1", "aaaa", "bbbb", "cccc", "d"]);
});

test("storage that stops taking writes in a migration still holds every value", () => {
  for (const allowed of [0, 1, 2, 3]) {
    const storage = storageWith(OLD);
    localStorage.failAfter(allowed);
    commit(storage, MIGRATION);
    assert.deepEqual(Object.values(stored()).sort(), Object.values(OLD));
  }
});

test("the page's notes of format 2 are moved once, and a newer draft stays", () => {
  const notes = { "page/table": "t", "page/clock/a": "c", "page/entered": "#link" };
  useStorage({ ...notes, "2/drafts/a": "old a", "2/drafts/b": "old b", "page/drafts/b": "new b" });
  assert.equal(migrateNotes(), "#link");
  const keys = ["page/3/table", "page/3/clock/a", "page/drafts/a", "page/drafts/b", "2/drafts/a"];
  assert.deepEqual(keys.map(read), ["t", "c", "old a", "new b", null]);
  useStorage({ ...notes, [MIGRATED]: "1" });
  assert.deepEqual([migrateNotes(), read("page/3/table")], ["", null]);
});

test("blocked storage reads as empty, and takes no write", () => {
  Object.defineProperty(globalThis, "localStorage", {
    get() {
      throw new DOMException("denied", "SecurityError");
    },
  });
  assert.deepEqual([read("a"), write("a", "1")], [null, false]);
  assert.deepEqual(new Storage().everything(), NOTHING);
});
