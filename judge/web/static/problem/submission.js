// The submission page. Each test's tile is filled in from the event stream. For parts that contain text, the page
// is fetched again, and each part whose `data-part` has changed is replaced.
import { goToLine, highlight } from "./code-editor.js";
import { compileErrorsIn } from "./faults.js";
import { lineClassFor } from "./line-marks.js";
import { startPlayers } from "./player.js";
import { showComments } from "../course/comments.js";
import { showLocalTimes } from "../site/local-times.js";
import { byId, fromTemplate } from "../site/dom.js";

/**
 * @typedef {{number: number, name: string, verdict: string}} Test
 * @typedef {object} Submission
 * @property {string} status
 * @property {string} explanation
 * @property {boolean} [has_counterexample]
 * @property {number} [ahead]
 * @property {boolean} [no_worker]
 * @property {Test[]} tests
 * @property {number} test_count
 */

const { id, unfinished, withheld } = byId("submission").dataset;
const listing = highlight(byId("source"));

// Marks the lines that the compiler or the explanation names. The link beside each scrolls to its line.
function markLines() {
  if (!listing) return;
  listing.eachLine((line) => void listing.removeLineClass(line, "background"));
  for (const { line } of compileErrorsIn(document.querySelector("#compile-log samp")?.textContent ?? ""))
    listing.addLineClass(line - 1, "background", lineClassFor("error"));
  for (const location of document.querySelectorAll("[data-line]")) {
    const line = Number(location.getAttribute("data-line")) - 1;
    listing.addLineClass(line, "background", lineClassFor(location.getAttribute("data-kind") ?? ""));
    location.querySelector("a")?.addEventListener("click", (event) => {
      event.preventDefault();
      goToLine(listing, line);
    });
  }
}

/**
 * @param {number} number
 * @param {string} [verdict]
 */
function tileFor(number, verdict) {
  const tile = fromTemplate("test-tile", verdict ? { number, verdict } : { number });
  if (verdict) tile.dataset.verdict = verdict;
  return tile;
}

/** @param {Test[]} tests those that have just finished */
function fillTiles(tests) {
  if (byId("result").dataset.verdict) return;
  const tiles = byId("tiles");
  for (const { number, verdict } of tests) tiles.children[number - 1]?.replaceWith(tileFor(number, verdict));
  document.getElementById("tests-run")?.replaceChildren(String(tiles.querySelectorAll("[data-verdict]").length));
}

/** @param {Submission} submission */
function showProgress({ tests, test_count: total }) {
  if (byId("result").dataset.verdict) return;
  byId("tiles").replaceChildren(...Array.from({ length: total }, (_, index) => tileFor(index + 1)));
  fillTiles(tests);
}

/**
 * If the reader has moved on to what follows the part, that stays where it is on the screen.
 * @param {Element} shown
 * @param {Element} fresh
 */
function replaceInPlace(shown, fresh) {
  const { bottom } = shown.getBoundingClientRect();
  const hasMovedOn = bottom < 0 || (listing?.hasFocus() && scrollY > 0);
  const before = byId("source-heading").getBoundingClientRect().top;
  shown.replaceWith(fresh);
  if (hasMovedOn) scrollBy({ top: byId("source-heading").getBoundingClientRect().top - before, behavior: "instant" });
}

async function swapChangedParts() {
  const response = await fetch(`/submissions/${id}`, { cache: "no-store", redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const announcements = [];
  for (const part of page.querySelectorAll("[data-part]")) {
    const shown = byId(part.id);
    if (shown.dataset.part === part.getAttribute("data-part")) continue;
    replaceInPlace(shown, part);
    startPlayers(part);
    showLocalTimes(part);
    if (["result", "explanation", "cause"].includes(part.id)) markLines();
    announcements.push(...[...part.querySelectorAll("[data-announce]")].map((each) => each.textContent));
  }
  if (announcements.length > 0) byId("announcement").textContent = announcements.join(". ");
}

function follow() {
  const events = new EventSource(`/api/v1/submissions/${id}/events?progress=true`);
  const showStalled = () => void (byId("stalled").hidden = false);
  let stage = "";
  let updates = Promise.resolve(); // one at a time, so that an old page never replaces a newer one

  /** @param {Submission} submission */
  async function update(submission) {
    const { status, ahead, no_worker: noWorker, explanation, has_counterexample: isFound } = submission;
    const reached = [status, ahead, noWorker, explanation, isFound].join();
    if (reached !== stage) await swapChangedParts();
    stage = reached;
    byId("stalled").hidden = true;
    showProgress(submission);
  }

  events.addEventListener("submission", (event) => {
    /** @type {Submission} */
    const submission = JSON.parse(event.data);
    if (submission.status === "done" && submission.explanation !== "pending") events.close();
    updates = updates.then(() => update(submission)).catch(showStalled);
  });
  events.addEventListener("tests", (event) => {
    updates = updates.then(() => fillTiles(JSON.parse(event.data).tests)).catch(showStalled);
  });
  // The browser reconnects by itself unless it was refused, and the first event then hides the notice.
  events.addEventListener("error", () => void (updates = updates.then(showStalled)));
}

markLines();
if (listing) showComments(listing);
startPlayers(document);
if (unfinished !== undefined) follow();
// contest.js fetches the page when the contest changes. When results stop being withheld, most of the page changes.
document.addEventListener("refetched", (event) => {
  const fresh = event instanceof CustomEvent && event.detail.getElementById("submission");
  if (fresh && fresh.dataset.withheld !== withheld) location.reload();
});
