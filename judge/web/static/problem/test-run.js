// Runs a solution without submitting it, and shows the results.
import { api } from "../site/api.js";
import { byId, fromTemplate, messageOf, slot, wordsOf } from "../site/dom.js";

/**
 * @typedef {{message: string, code?: string, file?: string, line?: number}} Diagnostic
 * @typedef {{name: string, input: string}} NamedInput
 * @typedef {object} TestResult
 * @property {string | null} verdict null if a running contest withholds it
 * @property {number} time_ms
 * @property {number} memory_kib
 * @property {string} input
 * @property {string | null} expected null if a running contest withholds it
 * @property {string} actual
 * @property {string} stderr
 * @property {string} [call] this and the next three are for a function
 * @property {string} [expected_value]
 * @property {string} [returned_value]
 * @property {string} [printed]
 * @property {Diagnostic[]} [notes]
 * @property {{from: string, text: string}[]} [dialogue]
 * @property {string[]} [cut]
 * @typedef {{verdict?: string, tests?: TestResult[], compile_log?: string, fault?: Diagnostic, error?: Diagnostic}} Run
 */

const FIRST_POLL_MS = 200;
const SLOWEST_POLL_MS = 2000;
const MOST_INPUTS_IN_A_RUN = 10;

/** @param {Diagnostic} fault */
export function describeDiagnostic({ message, line }) {
  return line ? wordsOf(byId("run-results"), "line", { line, message }) : message;
}

/** @param {string} verdict */
function nameOf(verdict) {
  return wordsOf(byId("run-results"), verdict.toLowerCase()) || verdict;
}

/**
 * @param {TestResult} test
 * @param {string} name
 */
function testElement(test, name) {
  const { input, expected, actual, stderr, call, printed = "", notes = [], dialogue = [] } = test;
  const element = fromTemplate("run-test", {
    name,
    input: call ?? input,
    expected: (call ? test.expected_value : expected) ?? "",
    actual: call ? (test.returned_value ?? "") : actual,
    printed,
    stderr,
    verdict: test.verdict ? nameOf(test.verdict) : wordsOf(byId("run-status"), "finished"),
    time: test.time_ms,
    memory: (test.memory_kib / 1024).toFixed(1),
    dialogue: dialogue.map(({ from, text }) => `${from === "judge" ? "<" : ">"} ${text}`).join("\n"),
  });
  slot(element, "verdict").classList.add(`verdict-${test.verdict ?? "none"}`);
  slot(element, "notes").append(
    ...notes.map(({ message }) => Object.assign(document.createElement("li"), { textContent: message })),
  );
  slot(element, "has-stderr").hidden = !stderr;
  slot(element, "has-printed").hidden = !printed;
  if (expected === null) element.querySelector('.excerpt:has([data-slot="expected"])')?.remove();
  slot(element, "withheld").hidden = test.verdict !== null;
  slot(element, "cut").hidden = !test.cut;
  return element;
}

/**
 * @param {Run} run
 * @param {NamedInput[]} inputs none for the samples
 */
function show({ verdict, tests = [], compile_log: log, fault, error }, inputs) {
  const results = byId("run-results");
  const status = byId("run-status");
  const failure = fault ?? error;
  if (failure) results.append(fromTemplate("run-error", { message: describeDiagnostic(failure) }));
  if (log) results.append(fromTemplate("run-log", { log }));
  for (const [index, test] of tests.entries())
    results.append(testElement(test, inputs[index]?.name ?? `${wordsOf(results, "sample")} ${index + 1}`));
  const passed = tests.filter((test) => test.verdict === "AC").length;
  if (tests.some((test) => test.verdict === null)) status.textContent = wordsOf(status, "finished");
  else if (tests.length > 0) status.textContent = wordsOf(status, "passed", { passed, total: tests.length });
  else status.textContent = verdict ? nameOf(verdict) : wordsOf(byId("own-status"), "invalid");
  // If some tests fail, those that pass are closed, so that the first failure is near.
  if (passed < tests.length) for (const each of results.querySelectorAll("details:has(.verdict-AC)")) each.removeAttribute("open");
}

export function scrollToResult() {
  byId("run-results").querySelector(":scope > :not(details), :scope > [open]")?.scrollIntoView({ block: "nearest" });
}

/**
 * Puts the name of the input before a message about it, if there are several.
 * @param {string} message
 * @param {string | undefined} file as the API names the input
 * @param {NamedInput[]} inputs
 */
function aboutInput(message, file, inputs) {
  const input = inputs[Number(/^inputs\[(\d+)\]$/.exec(file ?? "")?.[1])];
  return input && inputs.length > 1 ? `${input.name}: ${message}` : message;
}

/**
 * @param {object} request
 * @param {NamedInput[]} inputs
 * @returns {Promise<Run>}
 */
async function runOnce(request, inputs) {
  const status = byId("run-status");
  const texts = inputs.map(({ input }) => input);
  const given = texts.length > 1 ? { inputs: texts } : { input: texts[0] };
  let run = await api("POST", "/runs", { ...request, ...given }).catch((error) => {
    throw new Error(aboutInput(messageOf(error), error.cause?.file, inputs), { cause: error.cause });
  });
  for (let pause = FIRST_POLL_MS; run.status !== "done"; pause = Math.min(pause * 1.2, SLOWEST_POLL_MS)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    run = await api("GET", `/runs/${run.id}`);
    const words = wordsOf(status, run.no_worker ? "noWorker" : "running");
    if (status.textContent !== words) status.textContent = words; // a screen reader reads every assignment
  }
  if (run.fault) run.fault.message = aboutInput(run.fault.message, run.fault.file, inputs);
  return run;
}

/**
 * @param {{problem: string, contest: string}} request
 * @param {NamedInput[]} inputs none for the samples
 * @returns {Promise<Run>}
 */
export async function runWithoutSubmitting(request, inputs) {
  const status = byId("run-status");
  status.textContent = wordsOf(status, "running");
  byId("run-results").replaceChildren();
  try {
    /** @type {TestResult[]} */
    const tests = [];
    let run;
    do {
      run = await runOnce(request, inputs.slice(tests.length, tests.length + MOST_INPUTS_IN_A_RUN));
      tests.push(...(run.tests ?? []));
    } while (run.tests?.length && tests.length < inputs.length);
    show({ ...run, tests }, inputs);
    return { ...run, tests };
  } catch (error) {
    status.textContent = "";
    throw error;
  }
}
