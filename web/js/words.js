// Every word on the page comes through here, from solitaire/locales/.
/** @import { Message, Sentences } from "./types.js" */
import { Wording } from "./dom.js";
import { language } from "./language.js";

/** What Python has said: a message, or only its code. @param {Message | string | null | undefined} message */
export const worded = (message, form = "") =>
  message
    ? language.format(typeof message === "string" ? { code: message, values: {} } : message, form)
    : "";

/**
 * One of the page's own sentences. tsc checks its code and the names of its values.
 * @template {keyof Sentences} Code
 * @param {Code} code
 * @param {[Sentences[Code]] extends [never] ? [] : [Record<Sentences[Code], Message["values"][string]>]} values
 */
export const t = (code, ...values) => language.format({ code, values: values[0] ?? {} });

/** For an element that is made once. @param {keyof Sentences} code */
export const lasting = (code) => new Wording(() => worded(code));

/** @param {string} name such as "TH" @returns {Message} */
export const cardName = ([rank, suit]) => ({ code: "card", values: { rank, suit } });

/** @param {string[]} items */
export const listed = (items) => items.reduce((others, last) => t("list", { others, last }));
