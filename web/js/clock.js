// Time played. It stands still while the page is hidden, or a dialog covers the table.

/** @param {number} ms */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export class Clock {
  #banked = 0;
  #runs = false;
  /** @type {number | null} */
  #since = null;
  #timer = 0;
  #onTick;

  /** @param {(ms: number) => void} onTick */
  constructor(onTick) {
    this.#onTick = onTick;
    const lookAgain = () => this.set(this.ms, this.#runs);
    document.addEventListener("visibilitychange", lookAgain);
    new MutationObserver(lookAgain).observe(document.body, { childList: true }); // dialogs come and go there
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {number} ms @param {boolean} runs */
  set(ms, runs) {
    this.#banked = ms;
    this.#runs = runs;
    this.#since =
      runs && !document.hidden && !document.querySelector("dialog") ? performance.now() : null;
    this.#tick();
  }

  #tick() {
    clearTimeout(this.#timer);
    const ms = this.ms;
    this.#onTick(ms);
    if (this.#since !== null) this.#timer = setTimeout(() => this.#tick(), 1000 - (ms % 1000));
  }
}
