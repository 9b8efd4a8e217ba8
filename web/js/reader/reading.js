// Reads a screenshot as each of the forms would have it. See docs/reader.md.
/** @import { FormEntry } from "../types.js" */
/** @import { Reading } from "./deciding.js" */
/** @import { Corner } from "./finding.js" */
import { findColumns, placeInColumns } from "./columns.js";
import { decided } from "./deciding.js";
import { findCorners, SURE } from "./finding.js";
import { named } from "./naming.js";
import { readNetworks } from "./network.js";
import { placeInPlaces } from "./places.js";

const LEFT_OUT = 6; // the cost of a face that a form has no place for

/** @param {ArrayBuffer} model @param {ImageBitmap} picture @param {FormEntry[]} forms @returns {(Reading | null)[]} by form */
export function read(model, picture, forms) {
  const [finder, namer] = readNetworks(model);
  const corners = findCorners(finder, picture);
  const sure = corners.filter(({ isUp, sureness }) => isUp && sureness > SURE);
  const columns = sure.length ? findColumns(picture, corners) : [];
  /** @type {Map<string, Record<string, number>>} */
  const known = new Map();

  return forms.map((form) => {
    const placings = [
      ...columns.flatMap((found) => placeInColumns(found, form, picture.width)),
      ...placeInPlaces(corners, form),
    ];
    const readings = placings.map((placing) => {
      const faces = Object.values(placing.piles)
        .flat()
        .filter((face) => !!face);
      const chancesOf = (/** @type {Corner} */ face) => {
        const key = `${face.x} ${face.y}`;
        const chances = known.get(key) ?? named(namer, picture, face, faces).chances;
        known.set(key, chances);
        return chances;
      };
      const misfit = placing.misfit + LEFT_OUT * Math.max(0, sure.length - faces.length);
      return decided({ ...placing, misfit }, form, chancesOf);
    });
    return readings.sort((a, b) => a.cost - b.cost)[0] ?? null;
  });
}
