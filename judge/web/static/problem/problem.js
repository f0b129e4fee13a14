// The problem page: connects the code editor, the user's own input and the buttons.
import { api } from "../site/api.js";
import { claimVisitorDrafts, openDraft } from "./drafts.js";
import { showEarlierDrafts } from "./earlier-drafts.js";
import { typesetMath } from "../site/math.js";
import { createOwnInput } from "./own-input.js";
import { byId, find, messageOf, wordsOf } from "../site/dom.js";
import { LARGEST_FILE } from "../site/file-bytes.js";
import { createSolution } from "./solution.js";
import { startPlayers } from "./player.js";
import { runWithoutSubmitting } from "./test-run.js";

const { problem = "", contest = "", user = "" } = byId("problem").dataset;
const errorNotice = byId("solution-error");
claimVisitorDrafts(user);
startPlayers(document);
const draft = openDraft(user, problem);
const solution = createSolution(draft);

/**
 * Runs the action and shows its error, if any. The control does nothing while the action runs.
 * @param {HTMLElement} control
 * @param {() => Promise<void>} action
 */
async function runAction(control, action) {
  if (control.hasAttribute("aria-disabled")) return;
  control.setAttribute("aria-disabled", "true"); // `disabled` would drop the keyboard's focus
  errorNotice.hidden = true;
  try {
    await action();
  } catch (error) {
    errorNotice.textContent = messageOf(error);
    errorNotice.hidden = false;
    errorNotice.scrollIntoView({ block: "nearest" });
  } finally {
    control.removeAttribute("aria-disabled");
  }
}

function request() {
  if (solution.isEmpty()) throw new Error(wordsOf(errorNotice, "empty"));
  return { problem, contest, ...solution.fields() };
}

function enableUpload() {
  const upload = find(document, "#upload", HTMLInputElement);
  upload.addEventListener("change", () =>
    runAction(upload, async () => {
      const file = upload.files?.[0];
      upload.value = ""; // so that the same file can be opened again once it has changed
      if (!file) return;
      if (file.size > LARGEST_FILE) throw new Error(wordsOf(upload, "tooLarge"));
      const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Error(wordsOf(upload, "unreadable"))));
      await solution.open(file.name, new Uint8Array(bytes));
    }),
  );
}

/**
 * If the submission would enter the user alone in a contest for teams, asks them first.
 * @param {boolean} alone whether they have agreed to that
 * @returns {Promise<number | undefined>} its id, if it was made
 */
async function submitOrAsk(alone) {
  try {
    return (await api("POST", "/submissions", { ...request(), alone })).id;
  } catch (error) {
    const refusal = /** @type {{cause?: {code?: string}}} */ (error).cause;
    if (refusal?.code !== "contest.would_enter_alone") throw error;
    byId("alone-question").hidden = false;
    byId("join-first").focus();
    return undefined;
  }
}

function enableSubmit() {
  const button = byId("submit");
  byId("solution").addEventListener("submit", (event) => {
    event.preventDefault();
    runAction(button, async () => {
      const id = await submitOrAsk(event.submitter?.id === "submit-alone");
      if (id === undefined) return;
      document.getElementById("alone-question")?.setAttribute("hidden", "");
      location.assign(`/submissions/${id}`);
      // The button stays busy while the next page loads, and is enabled again if the user comes back.
      await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
    });
  });
}

/** @param {import("./own-input.js").OwnInput} ownInput */
function enableRun(ownInput) {
  const button = byId("run");
  button.addEventListener("click", () =>
    runAction(button, async () => runWithoutSubmitting({ ...request(), input: await ownInput.chosenText() })),
  );
  byId("editor-card").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    button.click();
  });
}

/** @param {number} id */
async function openSourceOf(id) {
  const { filename, language } = await api("GET", `/submissions/${id}`);
  const response = await fetch(`/api/v1/submissions/${id}/source`);
  if (!response.ok) throw new Error(wordsOf(byId("upload"), "unreadable"));
  await solution.open(filename, new Uint8Array(await response.arrayBuffer()), language);
}

/**
 * A submission's page links here with its code, or with its counterexample.
 * @param {import("./own-input.js").OwnInput} ownInput
 */
async function followLink(ownInput) {
  const query = new URLSearchParams(location.search);
  const inputOf = Number(query.get("input_of"));
  const sourceOf = Number(query.get("source_of")) || (solution.hasOwnText() ? 0 : inputOf);
  if (!inputOf && !sourceOf) return;
  history.replaceState(null, "", location.pathname); // otherwise a reload would undo later edits
  if (sourceOf) await openSourceOf(sourceOf);
  if (!inputOf) return;
  const { counterexample } = await api("GET", `/submissions/${inputOf}/explanation`);
  if (counterexample && ownInput.open(counterexample.call ?? counterexample.input)) draft.save({ inputIsCopy: "yes" });
}

typesetMath();
enableUpload();
const ownInput = user ? createOwnInput(problem, contest, draft) : undefined;
showEarlierDrafts(draft, ({ field, text, language }) =>
  field === "source" ? solution.replace(text, language) : (ownInput?.open(text) ?? false),
);
if (ownInput) {
  enableSubmit();
  enableRun(ownInput);
  runAction(byId("run"), () => followLink(ownInput));
}
