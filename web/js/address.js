// The address bar and the browser's history. A link stays in the bar only while it names the game
// on the table, and each entry remembers its table, for Back and Forward.
/** @import { Send, View } from "./types.js" */
import { isSaved } from "./modes.js";

/** @returns {string | undefined} */
const remembered = () =>
  typeof history.state?.table === "string" ? history.state.table : undefined;

const LAST_SHOWN = "ember-solitaire/page/last-shown";

/** The saved game that this tab showed last, which outlasts a visit to another site. */
function lastShown() {
  try {
    return sessionStorage.getItem(LAST_SHOWN);
  } catch {
    return null;
  }
}

/** @param {string} link */
function noteShown(link) {
  try {
    sessionStorage.setItem(LAST_SHOWN, link);
  } catch {} // storage is blocked, so no other tab's game is at stake
}

export class Address {
  /** The table that the link in the bar led to. @type {string | null} */
  #linked = null;
  /** How many entries have been moved to that Python has yet to open. */
  #opening = 0;
  /** @type {string | null} */
  #shown = null;

  /** @param {boolean} isForForm the link in the bar is no table's @param {string} fallback */
  constructor(isForForm, fallback) {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    /** Whether Back or Forward led to this page. */
    this.isReturn = arrival?.type === "back_forward";
    const table = this.isReturn ? remembered() : undefined;
    // To come back to where it left off is not to ask for a deal: another tab may have played on.
    const game = table && table === lastShown() ? table.split("&")[0] : undefined;
    if (game) this.#linked = table ?? null;
    /** What to open first. */
    this.link = game ?? table ?? ((isForForm ? "" : location.hash) || fallback);
  }

  /** The link that is in the bar now. */
  get hash() {
    return location.hash;
  }

  /** @param {Send} send @param {() => void} onLeave */
  listen(send, onLeave) {
    // Following a link fires popstate too, and so does Back between two entries that look alike.
    addEventListener("popstate", async () => {
      const table = remembered();
      if (table && table === this.#shown && !this.#opening) return;
      this.#opening++;
      onLeave();
      const { view } = await send({
        op: "open",
        link: table ?? location.hash,
        asItWas: Boolean(table),
      });
      this.#opening--;
      this.#linked = null;
      if (view) this.show(view);
    });
  }

  /** @param {View} view */
  show(view) {
    const { link } = view;
    this.#shown = link;
    noteShown(isSaved(view) ? (link ?? "") : "");
    if (this.#opening || !link) return;
    this.#linked ??= link;
    const hash = link === this.#linked ? location.hash : "";
    if (link !== remembered() || hash !== location.hash)
      history.replaceState({ table: link }, "", location.href.split("#")[0] + hash);
  }
}
