// Which game a picture shows, from how well each form explains it and from what the player has said.
/** @import { Reading } from "../reader/deciding.js" */
/** @import { Catalog } from "../types.js" */
import { cardIn, isDoubted } from "./draft.js";

/** @typedef {{ game?: string, variant?: string }} Said what the player has chosen */

const AS_LIKELY = 1.5; // a difference in cost that tells nothing
const NEARLY = 6; // and one that leaves room for doubt
const FEW_CARDS = 20; // So few could lie that way in many games.
const MANY_DOUBTS = 1 / 3; // of the faces

/**
 * @param {Pick<Catalog, "variants" | "forms">} catalog @param {(Reading | null)[]} readings by form
 * @param {Said} said @param {string} present the form's variant, which stands if nothing tells against it
 * @returns {{ variant: string, hasTwins: boolean, isInDoubt: boolean } | null} twins look just the same
 */
export function recognised({ variants, forms }, readings, said, present) {
  const readingOf = (/** @type {string} */ key) => readings[variants[key].form ?? -1];
  const formOf = (/** @type {string} */ key) => forms[variants[key].form ?? -1];
  const costOf = (/** @type {string} */ key) => readingOf(key)?.cost ?? Infinity;
  const allowed = Object.keys(variants).filter(
    (key) =>
      readingOf(key) &&
      key === (said.variant ?? key) &&
      variants[key].game === (said.game ?? variants[key].game),
  );
  if (!allowed.length) return null;
  const least = Math.min(...allowed.map(costOf));
  const alike = allowed.filter((key) => costOf(key) < least + AS_LIKELY);
  const fanned = alike.filter((key) => {
    const waste = formOf(key).piles.find(({ kind }) => kind === "waste");
    const { wasteFan } = variants[key];
    return waste && wasteFan > 1 && (readingOf(key)?.piles[waste.name]?.length ?? 0) >= wasteFan;
  });
  const fits = fanned.length ? fanned : alike;
  const rarity = (/** @type {string} */ key) =>
    variants[key].hasHouseRules ? Number.MAX_VALUE : formOf(key).tallies.length;
  const variant = fits.includes(present)
    ? present
    : fits.toSorted((a, b) => rarity(a) - rarity(b))[0];

  const shapeOf = (/** @type {string} */ key) =>
    JSON.stringify(formOf(key).piles.map(({ name, point }) => [name, point]));
  const hasRival = allowed.some(
    (key) => shapeOf(key) !== shapeOf(variant) && costOf(key) < least + NEARLY,
  );
  const spots = Object.values(readingOf(variant)?.piles ?? {}).flat();
  const allowedDoubts = hasRival ? 0 : MANY_DOUBTS * spots.filter(cardIn).length;
  const isUnclear = spots.filter(isDoubted).length > allowedDoubts;
  return {
    variant,
    hasTwins: fits.length > 1,
    isInDoubt: !said.game && (isUnclear || spots.length < FEW_CARDS),
  };
}
