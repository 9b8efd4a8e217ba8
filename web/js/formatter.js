// Messages into sentences, by a catalogue in ICU MessageFormat.
/** @import { Message } from "./types.js" */
import { IntlMessageFormat } from "intl-messageformat";

/**
 * A value that is itself a message brings its forms along: with `card` comes `card_gender`, if the
 * catalogue has "card:gender".
 * @param {Record<string, string>} catalogue @param {string} language
 * @param {(name: string) => string} [writeCard] for the eye: cards by this, and each ":short" form
 * @returns {(message: Message, form?: string) => string}
 */
export function formatterFor(catalogue, language, writeCard) {
  /** @type {Map<string, IntlMessageFormat>} */
  const parsed = new Map();
  /** @type {Map<string, string[]>} */
  const forms = new Map();
  for (const [code, form] of Object.keys(catalogue).map((key) => key.split(":"))) {
    if (form && form !== "short") forms.set(code, [...(forms.get(code) ?? []), form]);
  }

  /** @param {Message["values"]} values */
  function spelled(values) {
    /** @type {Record<string, string | number>} */
    const plain = {};
    for (const [name, value] of Object.entries(values)) {
      if (typeof value !== "object") plain[name] = value;
      else if (Array.isArray(value))
        plain[name] = value.map((part) => format(part)).join(catalogue.space);
      else {
        plain[name] = format(value);
        for (const form of forms.get(value.code) ?? [])
          plain[`${name}_${form}`] = format(value, form);
      }
    }
    return plain;
  }

  /** @param {Message} message @returns {string} */
  function format({ code, values }, form = "") {
    const own = form || (writeCard && `${code}:short` in catalogue ? "short" : "");
    const text = worded(own ? `${code}:${own}` : code, values);
    if (!writeCard || code !== "card") return text;
    // A card's other forms begin with an article, which the sentence needs.
    const article = form ? (text.match(/^\S+?[ ’]/)?.[0] ?? "") : "";
    return article + writeCard(`${values.rank}${values.suit}`);
  }

  /** @param {string} key @param {Message["values"]} values */
  function worded(key, values) {
    if (!catalogue[key].includes("{")) return catalogue[key];
    const pattern =
      parsed.get(key) ??
      new IntlMessageFormat(catalogue[key], language, undefined, { ignoreTag: true });
    parsed.set(key, pattern);
    return String(pattern.format(spelled(values)));
  }

  return format;
}
