// The cards of a picture, fitted to a form whose places cover one another.
/** @import { FormEntry } from "../types.js" */
/** @import { Corner } from "./finding.js" */
/** @import { Placing } from "./deciding.js" */
import { SURE } from "./finding.js";
import { median } from "./pixels.js";

const FAIRLY_SURE = 0.5;
const LEAST_FITTED = 0.6; // of the cards that were found

/** From a card to one that covers it. @param {Corner[]} corners @returns {[number, number] | null} */
function stepBetweenRows(corners) {
  const steps = corners.flatMap((card) => {
    const covering = corners
      .map(({ x, y }) => [Math.abs(x - card.x), y - card.y])
      .filter(
        ([dx, dy]) =>
          dx > 0.35 * card.width &&
          dx < 0.9 * card.width &&
          dy > 0.15 * card.width &&
          dy < 1.4 * card.width,
      );
    return covering.sort((a, b) => a[1] - b[1]).slice(0, 1);
  });
  return steps.length < 2
    ? null
    : [median(steps.map(([dx]) => dx)), median(steps.map(([, dy]) => dy))];
}

/**
 * A place that is covered still has its card, found or not.
 * @param {{ name: string, point: number[], hides: boolean, card?: Corner, guess: Corner }[]} places
 */
function judged(places) {
  const isCovered = (/** @type {number[]} */ [half, row]) =>
    places.some(
      ({ card, point }) => card && point[1] > row && Math.abs(point[0] - half) <= point[1] - row,
    );
  let misfit = 0;
  const laid = places.map(({ name, point, hides, card, guess }) => {
    const covered = isCovered(point);
    if (card ? card.isUp === (hides && covered) : covered) misfit++;
    return { name, guess, card: card ?? (covered ? guess : undefined) };
  });
  return { laid, misfit, found: places.filter(({ card }) => card).length };
}

/** @param {Corner[]} found @param {FormEntry} form @param {(guess: Corner) => Corner | null} faceAt @returns {Placing[]} */
export function placeInPlaces(found, form, faceAt) {
  const corners = found.filter(({ sureness }) => sureness > FAIRLY_SURE);
  const places = form.piles.flatMap(({ name, point, hides }) =>
    point ? { name, point, hides } : [],
  );
  const step = stepBetweenRows(corners);
  if (!places.length || !step) return [];
  const [dx, dy] = step;

  /** If this corner is that of this place. @param {Corner} corner @param {number[]} point */
  const laidFrom = (corner, [half, row]) =>
    places.map((place) => {
      const [x, y] = [
        corner.x + (place.point[0] - half) * dx,
        corner.y + (place.point[1] - row) * dy,
      ];
      const card = found.find(
        (other) => Math.abs(other.x - x) < 0.45 * dx && Math.abs(other.y - y) < 0.4 * dy,
      );
      return { ...place, card, guess: { ...corner, x, y, isUp: !place.hides, sureness: 0 } };
    });
  const highest = corners.toSorted((a, b) => a.y - b.y).slice(0, 6);
  const {
    laid,
    found: fitted,
    misfit,
  } = highest
    .flatMap((corner) => places.map(({ point }) => judged(laidFrom(corner, point))))
    .reduce((best, other) =>
      other.found - other.misfit > best.found - best.misfit ? other : best,
    );
  if (fitted < LEAST_FITTED * corners.length) return [];

  /** @type {Placing["piles"]} */
  const piles = {};
  for (const { name, card, guess } of laid) {
    const lying = card ?? faceAt({ ...guess, isUp: true });
    piles[name] = lying ? [lying.isUp ? lying : null] : [];
  }
  const beside = corners.filter(
    (corner) => corner.sureness > SURE && !laid.some(({ card }) => card === corner),
  );
  const faces = beside.filter(({ isUp }) => isUp).sort((a, b) => a.x - b.x);
  const [stock, waste] = ["stock", "waste"].map((kind) =>
    form.piles.find((pile) => pile.kind === kind),
  );
  // Where a stock's top card shows, it is taken to lie on the left.
  if (stock?.opening.length && (faces.length > 1 || faces.length === beside.length))
    piles[stock.name] = faces.splice(0, 1);
  if (waste && faces.length) piles[waste.name] = faces.slice(-1);
  return [{ piles, misfit: 3 * misfit }];
}
