// The user's own input, as text and in the painter.
import { createConversion } from "./conversion.js";
import { mayReplace } from "./earlier-drafts.js";
import { createPainter } from "../grid-editor/grid-editor.js";
import { byId, find, messageOf, wordsOf } from "../site/dom.js";
import { describeDiagnostic } from "./test-run.js";

/**
 * @typedef {object} OwnInput
 * @property {() => Promise<string | undefined>} chosenText
 * @property {(input: string) => boolean} open false if the user chose to keep the current text
 */

const TYPING_PAUSE_MS = 300;
const LONGEST_PAINTED_TEXT = 30000;

/**
 * @param {string} problem
 * @param {string} contest empty in practice
 * @param {ReturnType<typeof import("./drafts.js").openDraft>} draft
 * @returns {OwnInput}
 */
export function createOwnInput(problem, contest, draft) {
  const panel = byId("own-input");
  const status = byId("own-status");
  const text = find(panel, "#own-text", HTMLTextAreaElement);
  const choice = find(document, "#run-on-own", HTMLInputElement);
  const painterRoot = document.getElementById("painter"); // a raw problem has none
  const painter = painterRoot && createPainter(painterRoot, sendEdit);
  const conversion = createConversion(problem, contest, showReply, (error) => report("invalid", messageOf(error)));
  const example = panel.querySelector(".example")?.getAttribute("value") ?? "";
  let typingTimer = 0;

  /**
   * @param {"valid" | "invalid" | ""} state
   * @param {string} words
   */
  function report(state, words) {
    status.dataset.state = state;
    status.textContent = words;
  }

  /** @param {import("../grid-editor/grid.js").Edit[]} edits */
  function sendEdit(...edits) {
    clearTimeout(typingTimer);
    conversion.edit(...edits);
  }

  /**
   * @param {import("./conversion.js").Reply} reply
   * @param {boolean} isPainted
   */
  function showReply(reply, isPainted) {
    const { cases, fault } = reply;
    if (isPainted) draft.save({ input: (text.value = reply.arguments ?? reply.input) });
    const isPaintable = cases?.some((each) => typeof each === "object");
    if (cases && isPaintable) painter?.show({ ...reply, cases });
    else if (!fault) painter?.hide();
    if (fault) report("invalid", `${wordsOf(status, "invalid")} ${describeDiagnostic(fault)}`);
    else report("valid", wordsOf(status, isPaintable ? "valid" : "unpaintable"));
  }

  function readText() {
    clearTimeout(typingTimer);
    if (!painter) return;
    if (text.value.length > LONGEST_PAINTED_TEXT) {
      painter.hide();
      report("", wordsOf(status, "unpaintable"));
    } else {
      conversion.start({ input: text.value || "\n" }); // the API treats an empty text as a missing field
    }
  }

  function followChoice() {
    panel.hidden = !choice.checked;
    if (panel.hidden) return;
    if (painter && text.value === "") conversion.start({ grid: {} });
    else readText();
  }

  text.value = draft.load().input || example;
  text.addEventListener("input", () => {
    conversion.cancel();
    draft.save({ input: text.value });
    clearTimeout(typingTimer);
    typingTimer = setTimeout(readText, TYPING_PAUSE_MS);
  });
  byId("run-on").addEventListener("change", followChoice);
  followChoice();
  draft.follow(
    "input",
    () => text.value,
    ({ input = "" }) => {
      conversion.cancel();
      text.value = input;
      if (input) followChoice();
    },
  );

  return {
    /** Undefined if the samples are chosen. */
    async chosenText() {
      await conversion.finished();
      return choice.checked ? text.value || "\n" : undefined;
    },
    /** @param {string} input */
    open(input) {
      const isOwn = text.value !== input && text.value !== example;
      if (isOwn && !mayReplace(draft, "input", text.value)) return false;
      conversion.cancel();
      draft.save({ input: (text.value = input) });
      choice.checked = true;
      byId("run-on").dispatchEvent(new Event("change"));
      return true;
    },
  };
}
