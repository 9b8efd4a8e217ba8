// localStorage, on Python's behalf. Python owns what the values mean.
import { EXPENDABLE, MIGRATED, READ_ON_DEMAND } from "../generated/commands.js";

// All of a GitHub user's sites share one origin.
const PREFIX = "ember-solitaire/";
const PAGE_KEYS = `${PREFIX}page/`;

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text @returns {boolean} whether it was stored */
export function write(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} fullKey */
const isPythons = (fullKey) => fullKey.startsWith(PREFIX) && !fullKey.startsWith(PAGE_KEYS);

/** @param {string | null} fullKey of a `storage` event: null if all was cleared */
export const concernsPython = (fullKey) => fullKey === null || isPythons(fullKey);

/** @param {string | null} fullKey @param {string} folder */
export const isIn = (fullKey, folder) => Boolean(fullKey?.startsWith(PREFIX + folder));

/** @param {string} key */
const isExpendable = (key) => key.startsWith(EXPENDABLE);

/** @param {(fullKey: string) => boolean} isWanted */
export function storedKeys(isWanted = isPythons) {
  try {
    return Object.keys(localStorage)
      .filter(isWanted)
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @typedef {Map<string, string | null>} Values */

/** Storage that refuses every write would not take back what had been removed. */
const takesWrites = () => write("page/?", "") && write("page/?", null);

/**
 * Stores every value or none. It keeps to their order, so that a value is copied before its old key
 * goes, and brings a removal forward only when a write needs its room.
 * @param {Values} values
 */
export function writeAll(values) {
  /** @type {[string, string | null][]} */
  const undo = [];
  /** @param {string} key @param {string | null} text */
  function apply(key, text) {
    const before = read(key);
    return write(key, text) && undo.unshift([key, before]);
  }
  const removals = [...values.keys()].filter((key) => values.get(key) === null);
  for (const [key, text] of values) {
    while (!apply(key, text)) {
      const removal = removals.shift();
      if (removal === undefined || !takesWrites()) {
        // To go on past a value that cannot be put back would remove its only copy.
        undo.every(([written, old]) => write(written, old));
        return false;
      }
      apply(removal, null);
    }
  }
  return true;
}

export class Storage {
  /** What storage held when this tab last looked or wrote. @type {Values} */
  #known = new Map();
  /** Keys that Python knows of and has not asked for. @type {Set<string>} */
  #unread = new Set();
  /** Writes that storage has refused so far, oldest first. @type {Values} */
  #unsaved = new Map();

  get isSaving() {
    return this.#unsaved.size === 0;
  }

  /** What others have changed since the last look. @param {string[]} wanted keys to read now */
  changes(wanted = []) {
    /** @type {{ storage: Record<string, string | null>, unread: string[] }} */
    const found = { storage: {}, unread: [] };
    const stored = new Set(storedKeys());
    for (const key of new Set([...stored, ...this.#known.keys(), ...this.#unread])) {
      const canWait =
        key.startsWith(READ_ON_DEMAND) && !this.#known.has(key) && !wanted.includes(key);
      if (canWait && stored.has(key)) {
        if (!this.#unread.has(key)) found.unread.push(key);
        this.#unread.add(key);
        continue;
      }
      const text = read(key);
      const wasUnread = this.#unread.delete(key);
      if (wasUnread || text !== (this.#known.get(key) ?? null)) {
        found.storage[key] = text;
        this.#known.set(key, text);
        this.#unsaved.delete(key);
      }
    }
    return found;
  }

  everything() {
    this.changes();
    const unread = [...this.#unread].filter((key) => !this.#unsaved.has(key));
    return { storage: Object.fromEntries([...this.#known, ...this.#unsaved]), unread };
  }

  /**
   * Writes nothing if another tab has changed one of these values since Python read it.
   * @param {[string, string | null][]} writes
   * @param {boolean} mustHold if not, refused writes are kept and tried again with the next
   * @returns {"done" | "overtaken" | "refused"}
   */
  commit(writes, mustHold) {
    if (writes.length === 0) return "done";
    if (writes.some(([key, text]) => this.#isOvertaken(key, text))) return "overtaken";
    let values = new Map([...this.#unsaved, ...writes]);
    let isStored = writeAll(values);
    // The coach's notes never cost a game: first they go unsaved, and then they give up their room.
    // A migration moves them, so it keeps them.
    const isMigration = values.has(MIGRATED);
    const essential = [...values].filter(([key]) => isMigration || !isExpendable(key));
    for (const room of isStored || isMigration ? [] : [[], storedKeys().filter(isExpendable)]) {
      if (isStored) break;
      values = new Map([...room.map((key) => /** @type {const} */ ([key, null])), ...essential]);
      isStored = writeAll(values);
    }
    if (!isStored) {
      if (mustHold) return "refused";
      this.#unsaved = new Map(essential);
      return "done";
    }
    this.#unsaved.clear();
    for (const [key, text] of values) {
      this.#unread.delete(key);
      if (text === null) this.#known.delete(key);
      else this.#known.set(key, text);
    }
    return "done";
  }

  /** @param {string} key @param {string | null} text what Python would write there */
  #isOvertaken(key, text) {
    if (this.#unread.has(key)) return false; // what Python writes does not rest on it
    const stored = read(key);
    return stored !== text && stored !== (this.#known.get(key) ?? null);
  }
}
