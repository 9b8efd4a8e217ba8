// The worker that runs Python: starting it, asking it one thing at a time, noticing its death.
/** @import { Command, Envelope, Reply } from "../types.js" */
import { crashesOnWasmGc } from "../device/browser.js";
import { build, isOneFile } from "../embedded.js";
import { t } from "../words.js";
import { loadAssets, NotLoaded, scriptAddress } from "./assets.js";
import { PythonException } from "./errors.js";

const LONGEST_START = 120_000;

/** Python's memory depends on what the browser supports, so a browser's update makes it anew. */
function shelfForMemory() {
  if (isOneFile) return undefined;
  const site = new URL(build.root || ".", location.href);
  const made = new URLSearchParams({ build: build.version, browser: navigator.userAgent });
  return { cacheName: `ember-solitaire-memory ${site}`, key: `${site}memory?${made}` };
}

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {RequestCache} */
  #cache = "force-cache";
  #isFirstStart = true;
  /** @type {Promise<void> | null} */
  #starting = null;
  #onProgress;

  /** @param {(share: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  get isUp() {
    return this.#worker !== null && !this.#starting;
  }

  /** Rejects with a cause that a player can read. */
  start() {
    this.#starting ??= this.#launchFromMemoryOrAnew().finally(() => {
      this.#starting = null;
    });
    return this.#starting;
  }

  async #launchFromMemoryOrAnew() {
    // Whatever ended a worker may lie in the stored memory, so any later start makes it anew.
    const trustsMemory = this.#isFirstStart && !isOneFile;
    this.#isFirstStart = false;
    try {
      await this.#launch(trustsMemory);
    } catch (error) {
      if (!trustsMemory || /** @type {Error} */ (error).cause instanceof NotLoaded) throw error;
      await this.#launch(false);
    }
  }

  /**
   * The worker reads the runtime while the larger files are still on their way.
   * @param {boolean} trustsMemory
   */
  async #launch(trustsMemory) {
    const files = loadAssets(build.engine, this.#onProgress, this.#cache);
    this.#cache = "reload"; // if this attempt fails, a stored copy may be what is wrong
    /** @type {string[]} */
    let addresses = [];
    try {
      const scripts = await Promise.all([files["worker.js"], files["runtime.js"]]);
      addresses = await Promise.all(scripts.map(scriptAddress));
      const worker = new Worker(addresses[0], { type: "module" });
      this.#worker = worker;
      const broken = new Promise((resolve) => worker.addEventListener("error", resolve));
      worker.postMessage({
        runtimeUrl: addresses[1],
        shelf: shelfForMemory(),
        trustsMemory,
        avoidsWasmGc: crashesOnWasmGc,
      });

      const buffers = await Promise.all([
        files["python.wasm"],
        files["stdlib.zip"],
        files["game.zip"],
      ]);
      await Promise.race([
        this.#exchange(buffers, LONGEST_START, buffers),
        broken.then(() => Promise.reject(new Error(t("loading.worker_failed")))),
      ]);
      this.#cache = "force-cache";
    } catch (error) {
      this.#worker?.terminate();
      this.#worker = null;
      const cause = /** @type {Error} */ (error).message.slice(0, 200);
      const text =
        error instanceof NotLoaded ? t("loading.download") : t("loading.python", { cause });
      throw new Error(text, { cause: error });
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
        timer = setTimeout(() => reject(new Error(t("loading.no_answer"))), patience);
        worker.onerror = (event) => reject(new Error(event.message || t("loading.worker_failed")));
        worker.onmessage = ({ data }) =>
          data.failure ? reject(new Error(data.failure)) : resolve(data);
        worker.postMessage(message, transfer);
      });
    } catch (error) {
      worker.terminate();
      if (this.#worker === worker) this.#worker = null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
