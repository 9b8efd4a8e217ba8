// A stand-in for localStorage.

export const PREFIX = "ember-solitaire/";

/** Its values are its own keys, as the real one's are. */
class FakeStorage {
  #room = Number.POSITIVE_INFINITY;
  #writesLeft = Number.POSITIVE_INFINITY;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (
      Object.values({ ...this, [key]: text }).join("").length > this.#room ||
      this.#writesLeft-- <= 0
    )
      throw new DOMException("full", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  /** It refuses every write after so many more. */
  failAfter(count) {
    this.#writesLeft = count;
  }

  /** How many characters its values may have in all. */
  limitTo(room) {
    this.#room = room;
  }
}

export function useStorage(values = {}) {
  Object.defineProperty(globalThis, "localStorage", {
    value: new FakeStorage(),
    configurable: true,
  });
  for (const [key, text] of Object.entries(values)) localStorage.setItem(PREFIX + key, text);
}

/** All but the page's own notes. */
export const stored = () =>
  Object.fromEntries(
    Object.entries(localStorage)
      .map(([key, text]) => [key.replace(PREFIX, ""), text])
      .filter(([key]) => !key.startsWith("page/")),
  );
