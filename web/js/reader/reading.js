// Reads a screenshot as each of the forms would have it. See docs/reader.md.
/** @import { FormEntry } from "../types.js" */
/** @import { Placing, Reading } from "./deciding.js" */
/** @import { Corner } from "./finding.js" */
/** @import { Naming } from "./naming.js" */
/** @import { Layer } from "./network.js" */
import { DOUBT, DOWN } from "../entry/draft.js";
import { findColumns, placeInColumns } from "./columns.js";
import { decided } from "./deciding.js";
import { findCorners, SURE } from "./finding.js";
import { named } from "./naming.js";
import { readNetworks } from "./network.js";
import { negative } from "./pixels.js";
import { placeInPlaces } from "./places.js";

const FAINTEST = 0.25; // sureness
const READABLE = 0.95; // the chance of a rank that makes a corner neither surer nor less so
const RANKLESS = 0.9; // and one that a back seldom reaches
const LAIN_ON = 0.15; // how much surer a back is for a face on it, which an empty place never has
const [FEW, MOSTLY] = [4, 0.7]; // of the faces, read without doubt
const [FACE_LEFT_OUT, BACK_LEFT_OUT] = [6, 1]; // the cost of a card that a form has no place for

/** Names each face once. @param {Layer[]} namer @param {ImageBitmap} picture @param {Corner[]} found */
function namerAmong(namer, picture, found) {
  const covers = found.filter(({ sureness }) => sureness > SURE);
  /** @type {Map<string, Naming>} */
  const known = new Map();
  return (/** @type {Corner} */ face) => {
    const key = `${face.x} ${face.y}`;
    const naming = known.get(key) ?? named(namer, picture, face, covers);
    known.set(key, naming);
    return naming;
  };
}

/**
 * A panel has a corner too, and a court figure has edges, but neither has a rank. Where many
 * covered cards have none, the deck has pale backs.
 * @param {Corner[]} found @param {(face: Corner) => Naming} namingOf @returns {Corner[]}
 */
function checkedByRank(found, namingOf) {
  const faces = found.filter(({ isUp, sureness }) => isUp && sureness > FAINTEST);
  /** @param {Corner} card @param {number} reach in card widths */
  const isCovered = ({ x, y, width }, reach) =>
    faces.some(
      (other) =>
        other.sureness > SURE &&
        Math.abs(other.x - x) < 0.2 * width &&
        other.y > y &&
        other.y < y + reach * width,
    );
  const rankless = faces.filter((face) => namingOf(face).ofRank < RANKLESS && isCovered(face, 2));
  const backs = rankless.length > faces.length / 3 ? rankless : [];
  return [
    ...found
      .filter(({ isUp }) => !isUp)
      .map((back) => ({ ...back, sureness: back.sureness + (isCovered(back, 1.2) ? LAIN_ON : 0) })),
    ...faces.flatMap((face) => {
      if (backs.includes(face)) return { ...face, isUp: false };
      const sureness = face.sureness + namingOf(face).ofRank - READABLE;
      return sureness > FAINTEST ? { ...face, sureness } : [];
    }),
  ];
}

/** @param {Corner[]} corners @param {Placing["piles"]} piles */
function costOfLeftOut(corners, piles) {
  const placed = Object.values(piles).flat();
  const beyond = (/** @type {boolean} */ isUp) =>
    Math.max(
      0,
      corners.filter((corner) => corner.isUp === isUp && corner.sureness > SURE).length -
        placed.filter((face) => Boolean(face) === isUp).length,
    );
  return FACE_LEFT_OUT * beyond(true) + BACK_LEFT_OUT * beyond(false);
}

/** @param {Layer[][]} networks @param {ImageBitmap} picture @param {FormEntry[]} forms @returns {(Reading | null)[]} by form */
function readings([finder, namer], picture, forms) {
  const found = findCorners(
    finder,
    picture,
    (face, all) => named(namer, picture, face, all).ofRank,
  );
  const namingOf = namerAmong(namer, picture, found);
  const corners = checkedByRank(found, namingOf);
  const hasFaces = corners.some(({ isUp, sureness }) => isUp && sureness > SURE);
  const columns = hasFaces ? findColumns(picture, corners) : [];

  /** Where a card may lie, a clear corner or a clear rank is enough. @param {Corner} place */
  function faceAt(place) {
    const near = found.find(
      ({ isUp, sureness, x, y }) =>
        isUp && sureness > 0.5 && Math.hypot(x - place.x, y - place.y) < 0.3 * place.width,
    );
    return near ? { ...near, sureness: 0 } : namingOf(place).ofRank > 0.8 ? place : null;
  }

  return forms.map((form) => {
    const placings = [
      ...columns.flatMap((each) => placeInColumns(each, form, picture.width)),
      ...(hasFaces ? placeInPlaces(corners, form, faceAt) : []),
    ];
    const all = placings.map(({ piles, misfit }) => {
      const placing = { piles, misfit: misfit + costOfLeftOut(corners, piles) };
      return decided(placing, form, (face) => namingOf(face).chances);
    });
    return all.sort((a, b) => a.cost - b.cost)[0] ?? null;
  });
}

/** The faces of the likeliest reading. @param {(Reading | null)[]} byForm */
function facesIn(byForm) {
  const [best] = byForm.filter((reading) => !!reading).sort((a, b) => a.cost - b.cost);
  const words = Object.values(best?.piles ?? {}).flat();
  const faces = words.filter((word) => word !== DOWN);
  return { all: faces.length, clear: faces.filter((word) => !word.endsWith(DOUBT)).length };
}

/** The networks know pale faces, so a dark deck is read in negative.
 * @param {ArrayBuffer} model @param {ImageBitmap} picture @param {FormEntry[]} forms @returns {(Reading | null)[]} by form */
export function read(model, picture, forms) {
  const networks = readNetworks(model);
  const asItIs = readings(networks, picture, forms);
  const { all, clear } = facesIn(asItIs);
  if (clear >= Math.max(FEW, MOSTLY * all)) return asItIs;
  const inNegative = readings(networks, negative(picture), forms);
  return facesIn(inNegative).clear > clear + 1 ? inNegative : asItIs;
}
