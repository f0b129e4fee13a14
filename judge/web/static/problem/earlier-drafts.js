// The list of earlier drafts, where the user can restore or delete each.
import { byId, fromTemplate, slot, wordsOf } from "../site/dom.js";
import { localTime } from "../site/local-times.js";

/** @typedef {import("./drafts.js").EarlierDraft} EarlierDraft */

/**
 * Saves the text that is about to be replaced as an earlier draft. If that fails, asks the user.
 * @param {ReturnType<typeof import("./drafts.js").openDraft>} draft
 * @param {import("./drafts.js").Field} field
 * @param {string} text
 * @param {string} [language] of a source
 * @returns {boolean} whether to replace it
 */
export function mayReplace(draft, field, text, language) {
  return draft.setAside(field, text, language) || confirm(wordsOf(byId("earlier-drafts"), "replace"));
}

/**
 * @param {ReturnType<typeof import("./drafts.js").openDraft>} draft
 * @param {(earlier: EarlierDraft) => boolean} restore returns false if the user cancelled
 */
export function showEarlierDrafts(draft, restore) {
  const panel = byId("earlier-drafts");
  let listed = "";

  /** @param {EarlierDraft} earlier */
  function itemOf(earlier) {
    const texts = { kind: wordsOf(panel, earlier.field), time: localTime(new Date(earlier.at)), text: earlier.text };
    const item = fromTemplate("earlier-draft", texts);
    slot(item, "restore").addEventListener("click", () => restore(earlier) && draft.removeEarlier(earlier));
    slot(item, "delete").addEventListener("click", () => confirm(wordsOf(panel, "delete")) && draft.removeEarlier(earlier));
    return item;
  }

  function show() {
    const all = draft.earlier();
    byId("drafts-unsaved").hidden = draft.isSaved();
    const latest = all.map(({ at }) => at).join();
    if (latest === listed) return;
    listed = latest;
    panel.hidden = all.length === 0;
    slot(panel, "count").textContent = String(all.length);
    slot(panel, "list").replaceChildren(...all.map(itemOf));
  }

  show();
  draft.onChange(show);
}
