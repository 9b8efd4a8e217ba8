// From a picture: the file's way in, and the picture beside the form. js/reader/ does the reading.
/** @import { Reading } from "../reader/deciding.js" */
/** @import { Message } from "../types.js" */
/** @import { Draft } from "./draft.js" */
import { h, icon, set } from "../dom.js";
import { catalog } from "../embedded.js";
import { loadAssets, NotLoaded, scriptAddress } from "../python/assets.js";
import { t } from "../words.js";
import { DOWN } from "./draft.js";
import { blankDraft, variantsWithForms } from "./drafts.js";

const MOST_PIXELS = 40_000_000;
const AS_LIKELY = 1.5; // a difference in cost that tells nothing

class Refused extends Error {}

/** @param {ImageBitmap} picture @returns {Promise<(Reading | null)[]>} by form */
async function readInWorker(picture) {
  const files = loadAssets(["reader.js", "reader.bin"], () => {}, "default");
  const [script, model] = await Promise.all(Object.values(files));
  const address = await scriptAddress(script);
  const worker = new Worker(address, { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = reject;
      worker.postMessage({ model, picture, forms: catalog.forms }, [picture]);
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(address);
  }
}

/** An image knows its size before it is decoded. @param {File} file */
async function imageOf(file) {
  const image = h("img", { alt: t("picture.alt"), src: URL.createObjectURL(file) });
  await new Promise((resolve) => set(image, { onload: resolve, onerror: resolve }));
  URL.revokeObjectURL(image.src);
  if (!image.naturalWidth) throw new Refused("picture.not_one");
  if (image.naturalWidth * image.naturalHeight > MOST_PIXELS)
    throw new Refused("picture.too_large");
  return image;
}

export class Picture {
  #input = h("input", {
    type: "file",
    accept: "image/*",
    "aria-label": t("picture.choose"),
    onchange: () => this.#chosen(),
  });
  control = h(
    "label",
    { class: "button chooser" },
    icon("picture"),
    h("span", { "aria-hidden": "true" }, t("picture.choose")),
    this.#input,
  );
  element = h("div", { class: "shot" });
  /** The part of it that the cursor's card was read from. */
  detail = h("canvas", { class: "detail", width: 132, height: 72, hidden: true });
  /** @type {(Reading | null)[]} */
  #readings = [];
  /** @type {HTMLImageElement | null} */
  #image = null;
  /** @type {File | null} */
  #latest = null;
  #listener;

  /** @param {{ variant(): string, onRead(draft: Draft): void, onSay(message: Message): void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  #chosen() {
    const [file] = this.#input.files ?? [];
    this.#input.value = ""; // so that the same file can be chosen again
    if (file) this.take(file);
  }

  /** @param {File} file */
  async take(file) {
    this.#latest = file;
    this.#tell("reading", "picture.reading");
    try {
      const image = await imageOf(file);
      const readings = await readInWorker(await createImageBitmap(image));
      if (file !== this.#latest || !this.element.isConnected) return;
      if (!readings.some(Boolean)) throw new Refused("picture.no_game");
      [this.#image, this.#readings] = [image, readings];
      this.element.replaceChildren(image);
      this.#fillIn();
    } catch (error) {
      if (file !== this.#latest) return;
      const fault = error instanceof NotLoaded ? "picture.not_loaded" : "picture.no_game";
      this.#tell("failed", error instanceof Refused ? error.message : fault);
    }
  }

  /** Cards do not show a game's options. So the chosen one stands if it fits, and the player is asked. */
  #fillIn() {
    const costOf = (/** @type {string} */ key) => this.#readingFor(key)?.cost ?? Infinity;
    const least = Math.min(...variantsWithForms.map(costOf));
    const fits = variantsWithForms.filter((key) => costOf(key) < least + AS_LIKELY);
    const tallies = (/** @type {string} */ key) => blankDraft(key).tallies.length;
    const chosen = this.#listener.variant();
    const variant = fits.includes(chosen)
      ? chosen
      : fits.toSorted((a, b) => tallies(a) - tallies(b))[0];
    const draft = /** @type {Draft} */ (this.draftFor(variant));
    this.#listener.onRead(draft);
    const question = { code: "picture.read_as", values: { game: catalog.variants[variant].title } };
    const check = { code: "picture.read", values: { count: draft.doubts.length } };
    const hasWaste = draft.form.piles.some(({ kind }) => kind === "waste");
    const stock = hasWaste ? [{ code: "picture.stock", values: {} }] : [];
    this.#tell("read", "text", { text: [...(fits.length > 1 ? [question] : []), check, ...stock] });
  }

  /** @param {"reading" | "read" | "failed"} state @param {string} code @param {Message["values"]} values */
  #tell(state, code, values = {}) {
    set(this.control, { "data-picture": state });
    this.#listener.onSay({ code, values });
  }

  /** @param {string} variant */
  #readingFor = (variant) => this.#readings[catalog.variants[variant].form ?? -1];

  /** @param {string} variant */
  draftFor(variant) {
    const reading = this.#readingFor(variant);
    return reading && blankDraft(variant).fill({ piles: reading.piles });
  }

  forget() {
    [this.#image, this.#readings, this.#latest] = [null, [], null];
    this.element.replaceChildren();
    set(this.control, { "data-picture": null });
  }

  /** @param {Draft} draft */
  showDetail({ variant, cursor, piles }) {
    const corners = cursor && this.#readingFor(variant)?.corners[cursor.pile];
    const corner = cursor && corners?.[cursor.index - piles[cursor.pile].lastIndexOf(DOWN) - 1];
    this.detail.hidden = !corner;
    if (!corner || !this.#image) return;
    const { x, y, width } = corner;
    const context = this.detail.getContext("2d");
    context?.drawImage(
      this.#image,
      x - 0.05 * width,
      y - 0.05 * width,
      1.1 * width,
      0.6 * width,
      0,
      0,
      this.detail.width,
      this.detail.height,
    );
  }
}
