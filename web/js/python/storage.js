// localStorage, on Python's behalf. Python owns what the values mean.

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

function storedKeys() {
  try {
    return Object.keys(localStorage)
      .filter(isPythons)
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export class Storage {
  /** What storage held when this tab last looked or wrote. @type {Map<string, string | null>} */
  #known = new Map();
  /** Writes that storage has refused so far, oldest first. @type {Map<string, string | null>} */
  #unsaved = new Map();

  /** @param {() => void} onChange called when another tab writes */
  constructor(onChange) {
    addEventListener("storage", ({ key }) => {
      if (key === null || isPythons(key)) onChange();
    });
  }

  get isSaving() {
    return this.#unsaved.size === 0;
  }

  /** What others have changed since the last look. */
  changes() {
    /** @type {Record<string, string | null>} */
    const changed = {};
    for (const key of new Set([...storedKeys(), ...this.#known.keys()])) {
      const text = read(key);
      if (text !== (this.#known.get(key) ?? null)) {
        changed[key] = text;
        this.#known.set(key, text);
        this.#unsaved.delete(key);
      }
    }
    return changed;
  }

  everything() {
    this.changes();
    return Object.fromEntries([...this.#known, ...this.#unsaved]);
  }

  /**
   * Writes nothing, and returns false, if another tab has changed one of these values since
   * Python read it.
   * @param {[string, string | null][]} writes
   */
  commit(writes) {
    if (writes.length === 0) return true;
    for (const [key, text] of writes) {
      if (read(key) !== (this.#known.get(key) ?? null) && read(key) !== text) return false;
    }
    for (const [key, text] of writes) this.#unsaved.set(key, text);
    // Stopping at the first refusal keeps a value in place until its copy has been set aside.
    for (const [key, text] of this.#unsaved) {
      if (!write(key, text)) break;
      this.#known.set(key, text);
      this.#unsaved.delete(key);
    }
    return true;
  }
}
