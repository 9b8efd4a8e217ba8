// How much of the stage the cards have, beside the panels and the messages that lie on it.
/** @import { Layout, Room } from "./layout.js" */
import { byId } from "../dom.js";

export class RoomWatch {
  #stage = byId("stage");
  #panels = byId("panels");
  #dock = byId("dock");
  #messages = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const observer = new ResizeObserver(() => requestAnimationFrame(onChange));
    for (const element of [this.#stage, this.#panels, this.#dock]) observer.observe(element);
  }

  /**
   * Room that a message took is given back only when cards move, so that none slides from under a
   * finger as the message goes.
   * @param {boolean} cardsMove @returns {Room}
   */
  measure(cardsMove) {
    const { clientWidth: width, clientHeight: height } = this.#stage;
    const { offsetWidth, offsetHeight } = this.#panels;
    const isAside = offsetWidth < width;
    this.#messages = Math.max(cardsMove ? 0 : this.#messages, this.#dock.offsetHeight);
    return {
      width,
      height,
      aside: isAside ? offsetWidth : 0,
      below: isAside ? 0 : offsetHeight,
      messages: this.#messages,
    };
  }

  /** Keeps the messages over the columns, clear of every other pile. @param {Layout} layout @param {Room} room */
  placeDock({ free }, { height }) {
    Object.assign(this.#dock.style, {
      left: `${free.x}px`,
      width: `${free.width}px`,
      bottom: `${height - free.y - free.height}px`,
    });
  }
}
