// The painter's Undo and Redo buttons, and their keys. Both are sent as edits, and the caller keeps the history.
import { switchableButton } from "./fields.js";
import { historyActionOf } from "./history-keys.js";
import { slot } from "../site/dom.js";

/** @typedef {{canUndo: boolean, canRedo: boolean, isRestored: boolean}} History */

/**
 * @param {HTMLElement} root
 * @param {import("./grid.js").Send} send
 */
export function createUndo(root, send) {
  // A button is enabled as soon as it may be needed, without waiting for the server's reply.
  const enableUndo = switchableButton(slot(root, "undo"), () => {
    enableRedo(true);
    send({ action: "undo" });
  });
  const enableRedo = switchableButton(slot(root, "redo"), () => {
    enableUndo(true);
    send({ action: "redo" });
  });
  root.addEventListener("keydown", (event) => {
    const action = historyActionOf(event);
    if (!action) return;
    event.preventDefault();
    slot(root, action).click();
  });
  return {
    noteEdit: () => enableUndo(true),
    /** @param {History | undefined} history */
    show(history) {
      enableUndo(history?.canUndo ?? false);
      enableRedo(history?.canRedo ?? false);
    },
  };
}
