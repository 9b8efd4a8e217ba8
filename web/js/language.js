// The page's language: the browser's, until the player picks one.
import { byId, reword } from "./dom.js";
import { catalog } from "./embedded.js";
import { formatterFor } from "./formatter.js";
import { read, write } from "./python/storage.js";

const KEY = "page/language";
const FALLBACK = "en";

/** Announces a change, on the document, once the new words are in use. */
export const REWORDED = "reworded";

/** @param {string | null} code */
const isOffered = (code) => code !== null && Object.hasOwn(catalog.languages, code);

/** @param {string} tag such as "pt-BR" */
const languageOf = (tag) => tag.split("-")[0].toLowerCase();

let stored = read(KEY);
let picked = stored;

/** The player's choice, or "" for the browser's. */
export const pickedLanguage = () => (picked && isOffered(picked) ? picked : "");

/** Only this one's catalogue is parsed. */
function load() {
  const code =
    pickedLanguage() || (navigator.languages.map(languageOf).find(isOffered) ?? FALLBACK);
  // The browser's own variety of the language knows how numbers and dates are written there.
  const locale = navigator.languages.find((tag) => languageOf(tag) === code) ?? code;
  document.documentElement.lang = code;
  return { locale, format: formatterFor(JSON.parse(byId(`words-${code}`).textContent), locale) };
}

export let language = load();

function change() {
  language = load();
  reword();
  document.dispatchEvent(new Event(REWORDED));
}

/** @param {string} code "" follows the browser again */
export function pickLanguage(code) {
  picked = code || null;
  write(KEY, picked);
  stored = read(KEY);
  change();
}

addEventListener("languagechange", change);
for (const news of ["storage", "pageshow"]) {
  addEventListener(news, () => {
    if (read(KEY) === stored) return;
    stored = read(KEY);
    picked = stored;
    change();
  });
}
