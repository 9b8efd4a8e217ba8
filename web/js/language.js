// The page's language: the browser's, until the player picks one.
/** @import { LanguageChoice } from "./types.js" */
import { byId, reword } from "./dom.js";
import { build, catalog, isOneFile } from "./embedded.js";
import { formatterFor } from "./formatter.js";
import { read, write } from "./python/storage.js";

const KEY = "page/language";
const FALLBACK = "en";

/** Announces a change, on the document, once the new words are in use. */
export const REWORDED = "reworded";

/** @param {string | null} code */
const isOffered = (code) => code !== null && Object.hasOwn(catalog.languages, code);

/** Some systems give such as "en-US@posix", which Intl refuses. */
const browserTags = () =>
  navigator.languages.flatMap((tag) => {
    try {
      return Intl.getCanonicalLocales(tag.split(/[@.]/)[0].replaceAll("_", "-"));
    } catch {
      return [];
    }
  });

/** @param {string} tag such as "pt-BR" */
const languageOf = (tag) => tag.split("-")[0].toLowerCase();

let stored = read(KEY);
let picked = stored;

/** The player's choice, or "" for the browser's. */
export const pickedLanguage = () => (picked && isOffered(picked) ? picked : "");

const browserLanguage = () => browserTags().map(languageOf).find(isOffered) ?? FALLBACK;

/** Only the catalogue that is in use is fetched. @param {string} code @returns {Promise<Record<string, string>>} */
async function catalogueOf(code) {
  if (isOneFile) return JSON.parse(byId(`words-${code}`).textContent);
  const response = await fetch(String(build.assets[`words-${code}.json`].path));
  return response.json();
}

/** It has no words until `loadLanguage` is done. @type {{ locale: string } & Record<"format" | "write", ReturnType<typeof formatterFor>>} */
export let language = { locale: FALLBACK, format: () => "", write: () => "" };

/** Stands on each side of a card's name in what `language.write` gives. */
export const CARD_MARK = "\uE000";

const wantedCode = () => pickedLanguage() || browserLanguage();

/** @returns {Promise<void>} */
export async function loadLanguage() {
  const code = wantedCode();
  const catalogue = await catalogueOf(code);
  if (code !== wantedCode()) return loadLanguage();
  // The browser's own variety of the language knows how numbers and dates are written there.
  const locale = browserTags().find((tag) => languageOf(tag) === code) ?? code;
  document.documentElement.lang = code;
  const forTheEye = formatterFor(catalogue, locale, (name) => CARD_MARK + name + CARD_MARK);
  language = { locale, format: formatterFor(catalogue, locale), write: forTheEye };
}

/** If the words cannot be had, those in use stay. */
async function change() {
  await loadLanguage().catch(() => {});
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

/** @returns {LanguageChoice} */
export const languageChoice = () => ({
  code: document.documentElement.lang,
  isPicked: Boolean(pickedLanguage()),
});

/** @param {LanguageChoice} choice from a backup, perhaps of a browser with another language */
export function restoreLanguage({ code, isPicked }) {
  if (isOffered(code)) pickLanguage(isPicked || code !== browserLanguage() ? code : "");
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
