// Samples a JavaScript solution with V8's profiler. A worker collects the samples, because the solution may never
// give the main thread back. docs/languages.md describes what a sampler writes.
"use strict";

const fs = require("node:fs");
const { Session } = require("node:inspector");
const v8 = require("node:v8");
const { Worker, isMainThread } = require("node:worker_threads");

const INTERVAL_US = 4000;
const REPORT_EVERY_MS = 200;
const MOST_LINES = 24;

/** @typedef {import("node:inspector").Profiler.ProfileNode} Call */

/** @param {Call} call */
const isSolutions = (call) => call.callFrame.url.endsWith(`/${process.env.GRIDJUDGE_SOURCE}`);

/**
 * V8 does not record which line made a call, so the caller's own busiest line is used for that.
 * @param {Call} call
 */
function busiestLine(call) {
  const [busiest] = [...(call.positionTicks ?? [])].sort((one, other) => other.ticks - one.ticks);
  return busiest?.line ?? call.callFrame.lineNumber + 1;
}

/** @param {Call[]} calls */
function report(calls) {
  const callers = new Map(calls.flatMap((call) => (call.children ?? []).map((id) => [id, call])));
  let text = "";
  for (const call of calls) {
    // The lines of a built-in function, which has no file, are those of the function that called it.
    /** @type {Call | undefined} */
    let own = call;
    while (own?.callFrame.url === "") own = callers.get(own.id);
    if (!own || !isSolutions(own)) continue;
    const outer = [];
    for (let at = callers.get(own.id); at && outer.length < MOST_LINES - 1; at = callers.get(at.id)) {
      if (isSolutions(at)) outer.push(busiestLine(at));
    }
    for (const { line, ticks } of call.positionTicks ?? []) {
      // A sample that is taken while a call is being set up is given to the first line of the caller.
      if (line === call.callFrame.lineNumber + 1 && call.children?.length) continue;
      text += `\n#sample ${[line, ...outer].join(" ")}\n`.repeat(ticks);
    }
  }
  fs.writeSync(2, text);
}

if (isMainThread) {
  // The profiler knows no lines of code that was inlined, or that was optimised in the middle of a loop.
  v8.setFlagsFromString("--no-turbo-inlining --no-use-osr");
  new Worker(__filename).unref();
} else {
  const session = new Session();
  session.connectToMainThread();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: INTERVAL_US });
  session.post("Profiler.start");
  setInterval(() => {
    session.post("Profiler.stop", (error, result) => error || report(result.profile.nodes));
    session.post("Profiler.start");
  }, REPORT_EVERY_MS);
}
