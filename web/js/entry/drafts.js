// The drafts that are kept, one for each game. The page keeps them, since Python may not be up.
import { catalog } from "../embedded.js";
import { read, write } from "../python/storage.js";
import { Draft } from "./draft.js";

const WAITING = "-";

export const variantsWithForms = Object.keys(catalog.variants).filter(
  (key) => catalog.variants[key].form !== null,
);

/** @param {string} variant */
export const formOf = (variant) => catalog.forms[catalog.variants[variant].form ?? 0];

/** @param {string} variant */
export const blankDraft = (variant) => new Draft(variant, formOf(variant));

/** @param {string} game */
function stored(game) {
  const text = read(`page/drafts/${game}`);
  try {
    const saved = JSON.parse(text ?? "null");
    if (!saved) return null;
    const piles = Object.entries(saved.piles).map(([name, words]) => [
      name,
      words.match(/\S+/g) ?? [],
    ]);
    const filling = { ...saved, piles: Object.fromEntries(piles) };
    return { draft: blankDraft(saved.variant).fill(filling), changedAt: Number(saved.changed_at) };
  } catch {
    write("page/aside", text);
    return null;
  }
}

/** @param {Draft} draft */
export function keepDraft({ variant, piles, tallies, stockSize, underWaste, cursor }) {
  const words = Object.entries(piles).map(([name, spots]) => [
    name,
    spots.map((spot) => spot ?? WAITING).join(" "),
  ]);
  const saved = { variant, piles: Object.fromEntries(words), tallies, stockSize, cursor };
  write(
    `page/drafts/${catalog.variants[variant].game}`,
    JSON.stringify({ ...saved, underWaste, changed_at: Date.now() }),
  );
}

/** The cards that were entered for its game, in this variant's form. @param {string} variant */
export function draftFor(variant) {
  const draft = stored(catalog.variants[variant].game)?.draft;
  if (!draft) return blankDraft(variant);
  return draft.variant === variant ? draft : blankDraft(variant).fill({ ...draft, tallies: [] });
}

/** The one that was last worked on. @param {string} variant to begin with, if there is none */
export function latestDraft(variant) {
  const drafts = Object.keys(catalog.games).flatMap((game) => stored(game) ?? []);
  return (
    drafts.sort((one, other) => other.changedAt - one.changedAt)[0]?.draft ?? blankDraft(variant)
  );
}

/** What a link names. Where it names only a game, the variant of that game's draft. @param {string} link */
export function linkedVariant(link) {
  const { game, ...options } = Object.fromEntries(new URLSearchParams(link.slice(1)));
  if (!Object.hasOwn(catalog.games, game)) return undefined;
  const usual = [stored(game)?.draft.variant ?? [], catalog.games[game].bareView.variant].flat();
  const isNamed = (/** @type {string} */ key) =>
    catalog.variants[key].game === game &&
    Object.entries(options).every(
      ([name, value]) => String(catalog.variants[key].settings[`${game}.${name}`]) === value,
    );
  return [...usual, ...variantsWithForms].find(isNamed) ?? usual[0];
}
