// Reads a screenshot as each of the forms would have it. See docs/reader.md.
/** @import { FormEntry } from "../types.js" */
/** @import { Reading } from "./deciding.js" */
/** @import { Corner } from "./finding.js" */
/** @import { Naming } from "./naming.js" */
import { findColumns, placeInColumns } from "./columns.js";
import { decided } from "./deciding.js";
import { findCorners, SURE } from "./finding.js";
import { named } from "./naming.js";
import { readNetworks } from "./network.js";
import { placeInPlaces } from "./places.js";

const FAINTEST = 0.25; // sureness
const READABLE = 0.95; // the chance of a rank that makes a corner neither surer nor less so
const LEFT_OUT = 6; // the cost of a face that a form has no place for

/** @param {ArrayBuffer} model @param {ImageBitmap} picture @param {FormEntry[]} forms @returns {(Reading | null)[]} by form */
export function read(model, picture, forms) {
  const [finder, namer] = readNetworks(model);
  const found = findCorners(finder, picture);
  const covers = found.filter(({ sureness }) => sureness > SURE);
  /** @type {Map<string, Naming>} */
  const known = new Map();
  const namingOf = (/** @type {Corner} */ face) => {
    const key = `${face.x} ${face.y}`;
    const naming = known.get(key) ?? named(namer, picture, face, covers);
    known.set(key, naming);
    return naming;
  };
  // A panel has a corner too, and a court figure has edges, but neither has a rank.
  const corners = found.flatMap((corner) => {
    if (!corner.isUp) return corner;
    const sureness =
      corner.sureness > FAINTEST ? corner.sureness + namingOf(corner).ofRank - READABLE : 0;
    return sureness > FAINTEST ? { ...corner, sureness } : [];
  });
  const sure = corners.filter(({ isUp, sureness }) => isUp && sureness > SURE);
  const columns = sure.length ? findColumns(picture, corners) : [];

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
      ...(sure.length ? placeInPlaces(corners, form, faceAt) : []),
    ];
    const readings = placings.map(({ piles, misfit }) => {
      const placed = Object.values(piles).flat().filter(Boolean).length;
      const placing = { piles, misfit: misfit + LEFT_OUT * Math.max(0, sure.length - placed) };
      return decided(placing, form, (face) => namingOf(face).chances);
    });
    return readings.sort((a, b) => a.cost - b.cost)[0] ?? null;
  });
}
