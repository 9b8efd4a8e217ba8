// Keys that work anywhere on the page.

/** The letter on a key. On a layout without Latin letters, that of its place. @param {KeyboardEvent} event */
const letterOf = ({ key, code }) =>
  (/^[^ -~]$/.test(key) && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();

/**
 * @param {() => boolean} singleKeysOn
 * @param {Record<"undo" | "redo" | "hint" | "advise" | "review" | "draw" | "deal" | "keys" | "putBack" | "enterTable", () => void>} actions
 * @param {(pile: string) => void} touchPile
 */
export function listenForShortcuts(singleKeysOn, actions, touchPile) {
  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const { key, code, shiftKey, ctrlKey, metaKey, altKey, target, repeat } = event;
    const letter = letterOf(event);
    const history = letter === "z" ? (shiftKey ? actions.redo : actions.undo) : undefined;
    if (altKey) return;
    if (ctrlKey && letter === "y") return actions.redo;
    if (ctrlKey || metaKey) return history;
    if (key === "Escape") return actions.putBack;
    if (key === "F2" && !repeat) return actions.deal;
    if (key.startsWith("Arrow") && target === document.body) return actions.enterTable;
    if (!singleKeysOn()) return;
    // Only Undo and Redo repeat under a held key.
    if (history || repeat) return history;
    const pile = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? (letter === "w" ? letter : null);
    const { draw, hint, advise, review, keys } = actions;
    const action = { d: draw, h: hint, c: advise, r: review, "?": keys }[letter];
    return action ?? (pile === null ? undefined : () => touchPile(pile));
  }

  document.addEventListener("keydown", (event) => {
    const action = document.querySelector("dialog[open]") ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
