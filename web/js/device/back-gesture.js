// A phone's Back leaves a review or a puzzle as it closes a dialog, where the browser allows that.
/** @import { View } from "../types.js" */

const ASIDES = ["review", "practice", "puzzle", "exercise"];

export class BackGesture {
  /** @type {(EventTarget & { destroy(): void }) | null} */
  #watcher = null;
  #leave;

  /** @param {() => void} leave */
  constructor(leave) {
    this.#leave = leave;
  }

  /** @param {View} view */
  follow({ mode }) {
    const Watcher = Reflect.get(window, "CloseWatcher");
    if (!ASIDES.includes(mode.name)) {
      this.#watcher?.destroy();
      this.#watcher = null;
    } else if (Watcher && !this.#watcher) {
      this.#watcher = new Watcher();
      this.#watcher?.addEventListener("close", this.#leave);
    }
  }
}
