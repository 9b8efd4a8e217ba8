// The worker that runs Python: starting it, asking it one thing at a time, noticing its death.
/** @import { Command, Envelope, Reply } from "../types.js" */
import { build } from "../embedded.js";
import { t } from "../words.js";
import { loadAssets, scriptAddress } from "./assets.js";

const LONGEST_START = 120_000;

/** A fault in the game's Python, with its traceback. The worker lives on. */
export class PythonException extends Error {}

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {RequestCache} */
  #cache = "force-cache";

  get isUp() {
    return this.#worker !== null;
  }

  /** Rejects with a cause that a player can read. @param {(share: number) => void} onProgress */
  async start(onProgress) {
    const cache = this.#cache;
    this.#cache = "reload"; // if this attempt fails, a stored copy may be what is wrong
    const files = await loadAssets(build.engine, onProgress, cache).catch((error) => {
      throw new Error(t("loading.download", { cause: error.message }));
    });
    const addresses = await Promise.all(
      [files["worker.js"], files["runtime.js"]].map(scriptAddress),
    );
    const buffers = {
      wasm: files["python.wasm"],
      stdlib: files["stdlib.zip"],
      game: files["game.zip"],
    };
    try {
      this.#worker = new Worker(addresses[0], { type: "module" });
      await this.#exchange(
        { runtimeUrl: addresses[1], ...buffers },
        LONGEST_START,
        Object.values(buffers),
      );
      this.#cache = "force-cache";
    } catch (error) {
      throw new Error(
        t("loading.python", { cause: /** @type {Error} */ (error).message.slice(0, 200) }),
      );
    } finally {
      addresses.forEach(URL.revokeObjectURL);
    }
  }

  /** @param {Command & Envelope} request @param {number} patience in milliseconds @returns {Promise<Reply>} */
  async ask(request, patience) {
    const answer = await this.#exchange(JSON.stringify(request), patience);
    if (answer.traceback) throw new PythonException(answer.traceback);
    return JSON.parse(answer);
  }

  /**
   * A browser gives no sign when it kills a worker, so silence counts as death.
   * @param {unknown} message @param {number} patience @param {Transferable[]} transfer
   */
  async #exchange(message, patience, transfer = []) {
    const worker = /** @type {Worker} */ (this.#worker);
    let timer = 0;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(new Error("no answer")), patience);
        worker.onerror = (event) => reject(new Error(event.message || "the worker failed"));
        worker.onmessage = ({ data }) =>
          data.failure ? reject(new Error(data.failure)) : resolve(data);
        worker.postMessage(message, transfer);
      });
    } catch (error) {
      worker.terminate();
      this.#worker = null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
