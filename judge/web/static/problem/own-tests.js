// The user's own tests of a problem: the counterexamples to their submissions, which the server has, and the inputs
// that they have kept, which the browser has.
import { api } from "../site/api.js";
import { byId, find, fromTemplate, slot, wordsOf } from "../site/dom.js";

/**
 * @typedef {{input: string, submission?: number, number?: number}} OwnTest
 * @typedef {import("./test-run.js").NamedInput} NamedInput
 */

const LONGEST_KEPT = 64 * 1024;

/**
 * @param {string} problem
 * @param {string} contest empty in practice
 * @param {ReturnType<typeof import("./drafts.js").openDraft>} draft
 * @param {import("./own-input.js").OwnInput} ownInput
 */
export function createOwnTests(problem, contest, draft, ownInput) {
  const panel = byId("own-tests");
  const choice = find(document, "#run-on-tests", HTMLInputElement);
  /** @type {OwnTest[]} */
  let counterexamples = [];
  let listed = "";

  /** @type {() => OwnTest[]} */
  const kept = () => draft.list("tests").filter((test) => typeof test?.input === "string");

  function all() {
    const removed = draft.list("removed-counterexamples");
    const tests = [...counterexamples.filter(({ submission }) => !removed.includes(submission)), ...kept()];
    return tests.filter(({ input }, index) => tests.findIndex((each) => each.input.trim() === input.trim()) === index);
  }

  /** @param {OwnTest} test */
  function nameOf({ submission, number = 0 }) {
    return submission ? wordsOf(panel, "counterexample", { submission }) : wordsOf(panel, "name", { number });
  }

  /** @param {OwnTest} test */
  function remove({ input, submission }) {
    if (!confirm(wordsOf(panel, "remove"))) return;
    if (submission) draft.saveList("removed-counterexamples", [...draft.list("removed-counterexamples"), submission]);
    draft.saveList("tests", kept().filter((each) => each.input.trim() !== input.trim()));
    choice.focus();
  }

  /** @param {OwnTest} test */
  function itemOf(test) {
    const item = fromTemplate("own-test", { name: nameOf(test), input: test.input });
    item.ariaLabel = nameOf(test);
    slot(item, "remove").addEventListener("click", () => remove(test));
    slot(item, "open").addEventListener("click", () => {
      if (!ownInput.open(test.input)) return;
      draft.save({ inputIsCopy: "yes" });
      byId("run-on-own").focus();
    });
    return item;
  }

  function show() {
    panel.hidden = !choice.checked;
    byId("keep-test").hidden = !find(document, "#run-on-own", HTMLInputElement).checked;
    const tests = all();
    const names = tests.map(nameOf).join();
    if (names === listed) return;
    listed = names;
    byId("test-count").textContent = String(tests.length);
    slot(panel, "list").replaceChildren(...tests.map(itemOf));
  }

  async function load() {
    ({ counterexamples } = await api("GET", `/problems/${problem}/counterexamples?${new URLSearchParams({ contest })}`));
    show();
  }

  /** If it fails, it is tried again when the tests are run. */
  const refresh = () => load().catch(() => {});

  show();
  draft.onChange(show);
  byId("run-on").addEventListener("change", () => {
    show();
    if (choice.checked) refresh();
  });

  return {
    refresh,
    /** Throws an Error with a message for the user if their input cannot be kept. */
    async keepInput() {
      const input = (await ownInput.chosenText()) ?? "";
      if (byId("own-status").dataset.state === "invalid") throw new Error(wordsOf(byId("own-status"), "invalid"));
      if (input.length > LONGEST_KEPT) throw new Error(wordsOf(panel, "tooLong"));
      const isNew = all().every((each) => each.input.trim() !== input.trim());
      const number = Math.max(0, ...kept().map((each) => each.number ?? 0)) + 1;
      if (!isNew || draft.saveList("tests", [...kept(), { input, number }]))
        byId("run-status").textContent = wordsOf(panel, "kept");
    },
    /**
     * Throws an Error with a message for the user if there are none.
     * @returns {Promise<NamedInput[] | undefined>} undefined if something else is chosen
     */
    async chosenInputs() {
      if (!choice.checked) return undefined;
      await load();
      if (all().length === 0) throw new Error(wordsOf(panel, "none"));
      return all().map((test) => ({ name: nameOf(test), input: test.input }));
    },
  };
}
