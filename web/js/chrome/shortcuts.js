// Keys that work anywhere on the page.

/**
 * @param {() => boolean} singleKeysOn
 * @param {Record<"undo" | "redo" | "hint" | "draw" | "keys" | "putBack" | "enterTable", () => void>} actions
 */
export function listenForShortcuts(singleKeysOn, actions) {
  /** @param {KeyboardEvent} event */
  function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey, target }) {
    const letter = key.toLowerCase();
    const history = letter === "z" ? (shiftKey ? actions.redo : actions.undo) : undefined;
    if (altKey) return;
    if (ctrlKey || metaKey) return history;
    if (key === "Escape") return actions.putBack;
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
