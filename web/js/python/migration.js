// The page's share of the migration. It needs its own notes before Python is up, so it moves them.

import { MIGRATED } from "../generated/commands.js";
import { isIn, read, storedKeys, writeAll } from "./storage.js";

const NEW_FOLDERS = {
  "page/table": "page/3/table",
  "page/clock/": "page/3/clock/",
  "page/unplayed/": "page/3/unplayed/",
  "2/drafts/": "page/drafts/",
};

/** @returns {string} the link of the entered game that format 2 had on the table, if any */
export function migrateNotes() {
  if (read(MIGRATED) !== null) return "";
  for (const [old, folder] of Object.entries(NEW_FOLDERS)) {
    for (const oldKey of storedKeys((fullKey) => isIn(fullKey, old))) {
      const key = oldKey.replace(old, folder);
      writeAll(new Map().set(key, read(key) ?? read(oldKey)).set(oldKey, null));
    }
  }
  const entered = read("page/entered");
  writeAll(new Map().set("page/entered", null));
  return entered ?? "";
}
