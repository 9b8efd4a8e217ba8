// What can go wrong in asking Python.
/** @import { Message } from "../types.js" */

/** A fault in the game's Python, with its traceback. The worker lives on. */
export class PythonException extends Error {}

/** Python has failed too often to be started again unasked. */
export class GaveUp extends Error {
  /** @param {Message} text for the player */
  constructor(text) {
    super(text.code);
    this.text = text;
  }
}
