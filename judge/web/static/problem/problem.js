// The problem page: connects the code editor, the user's own input and the buttons.
import { api } from "../site/api.js";
import { claimVisitorDrafts, openDraft } from "./drafts.js";
import { showEarlierDrafts } from "./earlier-drafts.js";
import { faultsOf } from "./faults.js";
import { typesetMath } from "../site/math.js";
import { createOwnInput } from "./own-input.js";
import { createOwnTests } from "./own-tests.js";
import { enablePanes } from "./panes.js";
import { byId, find, messageOf, wordsOf } from "../site/dom.js";
import { fetchTextOf, LARGEST_FILE } from "../site/file-bytes.js";
import { createSolution } from "./solution.js";
import { startPlayers } from "./player.js";
import { runWithoutSubmitting, scrollToResult } from "./test-run.js";
import { watchLanguage } from "./wrong-language.js";

const EXPLANATION_POLL_MS = 2000;

const { problem = "", contest = "", user = "" } = byId("problem").dataset;
const errorNotice = byId("solution-error");
claimVisitorDrafts(user);
startPlayers(document);
enablePanes();
const draft = openDraft(user, problem);
const solution = createSolution(draft);
const maySend = watchLanguage(solution);
/** The code of the submission whose faults were last marked. */
let markedSubmission = "";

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
  // The starter code may be run, but submitting it can only be a mistake, which costs a penalty in a contest.
  if (!solution.hasOwnText()) throw new Error(wordsOf(errorNotice, "empty"));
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
    if (!maySend(() => (event.submitter ?? button).click())) return;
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

/**
 * @param {import("./own-input.js").OwnInput} ownInput
 * @param {ReturnType<typeof createOwnTests>} ownTests
 */
function enableRun(ownInput, ownTests) {
  const button = byId("run");

  async function run() {
    const input = await ownInput.chosenText();
    const own = input === undefined ? [] : [{ name: wordsOf(byId("run-results"), "own"), input }];
    const inputs = (await ownTests.chosenInputs()) ?? own;
    const text = solution.text();
    const result = await runWithoutSubmitting(request(), inputs);
    // A wrong answer names no line, and the marks from a submission of the same code still apply.
    const faults = faultsOf(result);
    if (solution.holds(text) && (faults.length > 0 || text !== markedSubmission)) solution.mark(faults);
    scrollToResult();
  }

  button.addEventListener("click", () => maySend(() => button.click()) && runAction(button, run));
  byId("keep-test").addEventListener("click", () => runAction(byId("keep-test"), ownTests.keepInput));
  byId("editor-card").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    button.click();
  });
}

/** @param {number} id of a submission */
async function fetchSourceOf(id) {
  const response = await fetch(`/api/v1/submissions/${id}/source`);
  if (!response.ok) throw new Error(wordsOf(byId("upload"), "unreadable"));
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Marks the lines that a submission's result names, if the editor holds the code that was submitted.
 * @param {number} id
 */
async function markFaultsOf(id) {
  const submission = await api("GET", `/submissions/${id}`);
  if (!submission.verdict || submission.verdict === "AC") return;
  const source = (await fetchTextOf(await fetchSourceOf(id))) ?? "";
  let shown = "[]";
  while (solution.holds(source)) {
    const { status, locations } = await api("GET", `/submissions/${id}/explanation`);
    const faults = faultsOf(submission, locations);
    if (solution.holds(source) && JSON.stringify(faults) !== shown) {
      shown = JSON.stringify(faults);
      solution.mark(faults);
      markedSubmission = solution.text();
    }
    if (status !== "pending") return;
    await new Promise((resolve) => setTimeout(resolve, EXPLANATION_POLL_MS));
  }
}

async function markLatestSubmission() {
  if (!solution.hasOwnText()) return;
  const { submissions } = await api("GET", `/submissions?${new URLSearchParams({ problem, contest, limit: "1" })}`);
  if (submissions[0]) await markFaultsOf(submissions[0].id);
}

/**
 * A submission's page links here with its code, or with its counterexample.
 * @param {import("./own-input.js").OwnInput} ownInput
 * @returns {Promise<boolean>} whether there is a counterexample to run
 */
async function followLink(ownInput) {
  const query = new URLSearchParams(location.search);
  const inputOf = Number(query.get("input_of"));
  const sourceOf = Number(query.get("source_of")) || (solution.hasOwnText() ? 0 : inputOf);
  if (inputOf || sourceOf) history.replaceState(null, "", location.pathname); // otherwise a reload would undo later edits
  if (sourceOf) {
    const { filename, language } = await api("GET", `/submissions/${sourceOf}`);
    await solution.open(filename, await fetchSourceOf(sourceOf), language);
  }
  // The page works without the marks, so a failure to get them is not shown.
  if (sourceOf || inputOf) markFaultsOf(sourceOf || inputOf).catch(() => {});
  else if (document.getElementById("latest")) markLatestSubmission().catch(() => {});
  if (!inputOf) return false;
  const { counterexample } = await api("GET", `/submissions/${inputOf}/explanation`);
  if (!counterexample || !ownInput.open(counterexample.call ?? counterexample.input)) return false;
  draft.save({ inputIsCopy: "yes" });
  return true;
}

/** @param {import("./own-input.js").OwnInput} ownInput */
async function enableRunAndSubmit(ownInput) {
  const ownTests = createOwnTests(problem, contest, draft, ownInput);
  enableSubmit();
  enableRun(ownInput, ownTests);
  if (document.getElementById("latest")) ownTests.refresh();
  // The browser's Back button may bring this page back as it was before a submission.
  addEventListener("pageshow", (event) => event.persisted && Promise.allSettled([ownTests.refresh(), markLatestSubmission()]));
  let hasInputToRun = false;
  await runAction(byId("run"), async () => void (hasInputToRun = await followLink(ownInput)));
  if (!hasInputToRun) return;
  byId("run").focus();
  byId("run").click();
}

typesetMath();
enableUpload();
const ownInput = user ? createOwnInput(problem, contest, draft) : undefined;
showEarlierDrafts(draft, ({ field, text, language }) =>
  field === "source" ? solution.replace(text, language) : (ownInput?.open(text) ?? false),
);
if (ownInput) enableRunAndSubmit(ownInput);
