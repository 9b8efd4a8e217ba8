// Cards in motion. Only transforms are animated, and the page is already in its final state, so an
// animation never holds up a move and can be cut short at any time.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const TURN = 220;
const VANISH = 360;

/** @type {WeakMap<Element, Animation>} */
const flights = new WeakMap();
/** @type {Animation[]} */
let celebration = [];

/** Whether the player has asked for no motion. */
export const isStill = () => reduced.matches;

/** @param {Element} element */
export const isFlying = (element) => flights.get(element)?.playState === "running";

/** @param {Element} element */
export const land = (element) => flights.get(element)?.cancel();

/** @param {number} distance */
export const flightTime = (distance) => Math.min(340, 150 + distance * 0.3);

/**
 * Shows a card arriving from so far away.
 * @param {HTMLElement} element @param {number} dx @param {number} dy
 * @param {{ delay?: number, duration?: number, above?: boolean, scale?: number }} options `above`
 *   lifts it over the other piles, and `scale` is its size as it sets out
 * @returns {number} the milliseconds until it is there
 */
export function fly(element, dx, dy, options = {}) {
  land(element);
  const distance = Math.hypot(dx, dy);
  const { delay = 0, duration = flightTime(distance), above = false, scale = 1 } = options;
  if (reduced.matches || distance < 1) return 0;
  const flight = element.animate(
    { transform: [`translate(${dx}px, ${dy}px) scale(${scale})`, "translate(0, 0) scale(1)"] },
    { duration, delay, easing: EASING, fill: "backwards" },
  );
  flights.set(element, flight);
  if (above) element.classList.add("flying");
  flight.onfinish = flight.oncancel = () => {
    if (!isFlying(element)) element.classList.remove("flying");
  };
  return delay + duration;
}

/**
 * A card that has yet to leave keeps the depth that it had in its pile, not the one it is going to.
 * @param {HTMLElement} element @param {number} depth @param {number} delay
 */
export function waitBeneath(element, depth, delay) {
  if (!reduced.matches) element.animate({ zIndex: [depth - 110, depth - 110] }, delay);
}

/** @param {HTMLElement} element a card that has just been given its face @param {number} delay */
export function turnUp(element, delay) {
  if (reduced.matches) return;
  const [back, face] = element.children;
  const timing = /** @type {const} */ ({
    duration: TURN,
    delay,
    fill: "backwards",
    easing: "ease-out",
  });
  back.animate({ transform: ["scaleX(1)", "scaleX(0)", "scaleX(0)"], opacity: [1, 1, 1] }, timing);
  face.animate({ transform: ["scaleX(0)", "scaleX(0)", "scaleX(1)"] }, timing);
}

/** Goes so far, swells and fades. @param {HTMLElement} ghost @param {number} dx @param {number} dy */
export function vanish(ghost, dx, dy) {
  const there = `translate(${dx}px, ${dy}px)`;
  const going = ghost.animate(
    [
      { transform: "translate(0, 0) scale(1)", easing: EASING },
      { transform: `${there} scale(1.05)`, opacity: 1, offset: 0.45 },
      { transform: `${there} scale(1.3)`, opacity: 0 },
    ],
    VANISH,
  );
  going.onfinish = going.oncancel = () => ghost.remove();
}

/** @param {HTMLElement} element */
export function pulse(element) {
  if (!reduced.matches) element.animate({ scale: [1.5, 1] }, { duration: 260, easing: EASING });
}

/** @param {HTMLElement[]} elements */
export function shake(elements) {
  if (reduced.matches) return;
  for (const element of elements)
    element.animate({ translate: ["0", "-4px", "4px", "-2px", "0"] }, 240);
}

/**
 * The cards stream out into a turning wheel, and then go home again.
 * @param {{ element: HTMLElement, x: number, y: number }[]} cards with the centre of each
 * @param {import("../types.js").Box} free @param {number} cardHeight @param {number} delay
 */
export function celebrate(cards, { x: left, width, height }, cardHeight, delay) {
  if (reduced.matches) return;
  const STEPS = 40;
  const TURNS = 2;
  const DURATION = 5000;
  const stagger = (DURATION * 0.8) / TURNS / cards.length; // so that the wheel just closes
  const radius = [width / 2 - cardHeight * 0.6, height / 2 - cardHeight * 0.6];
  celebration = cards.map(({ element, x, y }, order) => {
    const wheel = Array.from({ length: STEPS + 1 }, (_, step) => {
      const angle = (step / STEPS) * TURNS * Math.PI * 2;
      const dx = left + width / 2 + Math.sin(angle) * Math.min(radius[0], radius[1] * 1.5) - x;
      const dy = height / 2 - Math.cos(angle) * Math.min(radius[1], radius[0] * 1.5) - y;
      return {
        transform: `translate(${dx}px, ${dy}px) rotate(${angle}rad)`,
        offset: 0.1 + (0.8 * step) / STEPS,
      };
    });
    const [away, home] = ["translate(0, 0) rotate(0turn)", "translate(0, 0) rotate(2turn)"];
    return element.animate([{ transform: away }, ...wheel, { transform: home }], {
      duration: DURATION,
      delay: delay + order * stagger,
    });
  });
}

export function endCelebration() {
  for (const animation of celebration.splice(0)) animation.cancel();
}
