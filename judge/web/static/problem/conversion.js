// Only the server knows a problem's format, so it turns text into cases for the painter, and applies the painter's
// edits to them. Edits are sent one request at a time, each with the cases of the reply before. A reply is ignored if
// the user has typed since its request. The edits `undo` and `redo` are not sent: they repeat an earlier request.
import { createHistory } from "./input-history.js";
import { api } from "../site/api.js";

/**
 * @typedef {import("../grid-editor/grid.js").Edit} Edit
 * @typedef {import("../grid-editor/grid-editor.js").Painting} Painting
 * @typedef {Omit<Painting, "cases"> & {input: string, arguments?: string, cases: Painting["cases"] | null,
 *   fault?: import("./test-run.js").Diagnostic}} Reply
 * @typedef {object} Task one request
 * @property {object} body
 * @property {"typed" | "painted" | "restored"} origin
 * @property {(reply: Reply) => void} record brings the history up to date
 */

const MOST_EDITS = 100;
/** @type {Record<string, number>} */
const HISTORY_MOVES = { undo: -1, redo: 1 };

/** @param {Reply} reply */
function textOf(reply) {
  return reply.arguments ?? reply.input;
}

/** @param {Edit[] | undefined} change */
function historyMoveOf(change) {
  return HISTORY_MOVES[change?.[0]?.action ?? ""] ?? 0;
}

/**
 * @param {string} problem
 * @param {string} contest empty in practice
 * @param {(reply: Reply, isPainted: boolean) => void} onReply called once no edit is waiting
 * @param {(error: unknown) => void} onError called after the last good reply has been given to `onReply` again
 */
export function createConversion(problem, contest, onReply, onError) {
  const history = createHistory();
  /** @type {{reply: Reply, origin: Task["origin"]} | undefined} */
  let latest;
  /** @type {Reply["cases"]} those of the last reply that had any */
  let cases = null;
  /** @type {Edit[][]} the edits of each stroke or other change */
  let waiting = [];
  let revision = 0;
  let isEditing = false;
  let running = Promise.resolve();

  function cancel() {
    ++revision;
    waiting = [];
    isEditing = false;
  }

  // While the text cannot be read, the painter keeps the cases that it had.
  function showLatest() {
    if (!latest) return;
    const { reply, origin } = latest;
    const state = { canUndo: history.canUndo(), canRedo: history.canRedo(), isRestored: origin === "restored" };
    onReply({ ...reply, cases: reply.fault ? cases : reply.cases, history: state }, origin !== "typed");
  }

  /** @param {Task} task */
  async function run({ body, origin, record }) {
    const requested = revision;
    try {
      /** @type {Reply} */
      const reply = await api("POST", `/problems/${problem}/grid`, { ...body, contest });
      if (requested !== revision) return;
      record(reply);
      latest = { reply, origin };
      cases = reply.cases ?? cases;
      const next = takeTask();
      if (next) return await run(next);
      isEditing = false;
      showLatest();
    } catch (error) {
      if (requested !== revision) return;
      if (isEditing) showLatest();
      cancel();
      onError(error);
    }
  }

  /** @returns {Task | undefined} */
  function takeTask() {
    const moves = [];
    while (historyMoveOf(waiting[0])) moves.push(historyMoveOf(waiting.shift()));
    const step = history.after(moves);
    if (step) return { body: step.body, origin: "restored", record: step.enter };

    /** @type {object[]} one for each change, with the edits up to its end */
    const bodies = [];
    /** @type {Edit[]} */
    let edits = [];
    while (waiting[0] && !historyMoveOf(waiting[0]) && edits.length + waiting[0].length <= MOST_EDITS) {
      edits = edits.concat(waiting.shift() ?? []);
      bodies.push({ cases, edits });
    }
    const body = bodies.pop();
    if (!body) return undefined;
    const record = (/** @type {Reply} */ reply) => {
      for (const earlier of bodies) history.add({ body: earlier });
      history.add({ body, text: textOf(reply) });
    };
    return { body, origin: "painted", record };
  }

  return {
    cancel,
    finished: () => running,
    /** @param {{input: string} | {grid: object}} body */
    start(body) {
      cancel();
      running = run({
        body,
        origin: "input" in body ? "typed" : "painted",
        record: (reply) => history.add({ body, text: textOf(reply), isUnfinished: !reply.cases && Boolean(reply.fault) }),
      });
    },
    /** @param {Edit[]} edits they are undone together */
    edit(...edits) {
      if (!isEditing) cancel();
      waiting.push(edits);
      const task = isEditing ? undefined : takeTask();
      if (!task) return;
      isEditing = true;
      running = run(task);
    },
  };
}
