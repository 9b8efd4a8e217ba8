// What a picture's bytes say of why it cannot be read. A browser shows half a file without a word.

/** @param {Uint8Array} bytes @param {number} from @param {number} length */
const textAt = (bytes, from, length) => String.fromCharCode(...bytes.subarray(from, from + length));

/** @param {Uint8Array} bytes */
export const isHeic = (bytes) => /^ftyp(hei[cmsx]|hev[cx]|mif1|msf1)/.test(textAt(bytes, 4, 8));

/** @param {Uint8Array} bytes @param {DataView} numbers */
function pngEnds(bytes, numbers) {
  for (let at = 8; at + 8 <= bytes.length; at += 12 + numbers.getUint32(at))
    if (textAt(bytes, at + 4, 4) === "IEND") return true;
  return false;
}

/** The segments before the scan are skipped, since a thumbnail there has an end of its own.
 * @param {Uint8Array} bytes @param {DataView} numbers */
function jpegEnds(bytes, numbers) {
  const [MARK, SCAN, END] = [0xff, 0xda, 0xd9];
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === MARK && bytes[at + 1] !== SCAN)
    at += bytes[at + 1] === MARK ? 1 : 2 + numbers.getUint16(at + 2);
  return bytes.subarray(at).some((byte, index, scan) => byte === MARK && scan[index + 1] === END);
}

/** Whether a PNG, JPEG or WebP file stops before its end. @param {Uint8Array} bytes */
export function isCutOff(bytes) {
  const numbers = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (textAt(bytes, 0, 4) === "\x89PNG") return !pngEnds(bytes, numbers);
  if (textAt(bytes, 0, 3) === "\xff\xd8\xff") return !jpegEnds(bytes, numbers);
  return textAt(bytes, 8, 4) === "WEBP" && bytes.length < 8 + numbers.getUint32(4, true);
}
