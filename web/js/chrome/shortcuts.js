// Keys that work anywhere on the page.

/** The letter on a key. On a layout without Latin letters, that of its place. @param {KeyboardEvent} event */
const letterOf = ({ key, code }) =>
  (/^[^ -~]$/.test(key) && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();

/**
 * @param {() => boolean} singleKeysOn
 * @param {Record<"undo" | "redo" | "hint" | "draw" | "deal" | "keys" | "putBack" | "enterTable", () => void>} actions
 */
export function listenForShortcuts(singleKeysOn, actions) {
  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target, repeat } = event;
    const letter = letterOf(event);
    const history = letter === "z" ? (shiftKey ? actions.redo : actions.undo) : undefined;
    if (altKey) return;
    if (ctrlKey && letter === "y") return actions.redo;
    if (ctrlKey || metaKey) return history;
    if (key === "Escape") return actions.putBack;
    if (key === "F2" && !repeat) return actions.deal;
    if (key.startsWith("Arrow") && target === document.body) return actions.enterTable;
    if (singleKeysOn())
      return history ?? { d: actions.draw, h: actions.hint, "?": actions.keys }[letter];
  }

  document.addEventListener("keydown", (event) => {
    const action = document.querySelector("dialog[open]") ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
