// The warm runner for Node.js. docs/languages.md describes the protocol. Its command line is the script and the
// script's arguments.
//
// Each run has a new V8 context, so it shares no globals or prototypes with another. The context gets stand-ins for
// the parts of Node that solutions use (library.js), and its own event loop (event_loop.js), whose every step can be
// stopped. A solution that uses any other part of Node is run fresh.
"use strict";

const { EventEmitter } = require("events");
const fs = require("fs");
const { Interface } = require("readline");
const { setImmediate: nextTurn, setTimeout: sleep } = require("timers/promises");
const vm = require("vm");

const { loadMain } = require("./modules.js");
const { Run } = require("./run.js");

const REQUESTS = 4;
const REPLIES = 5;
// For the runner's own work in a run, such as compiling the script.
const ALLOWANCE_MS = 2;
// The load may have gone since the last run, so no more than this is assumed.
const MOST_SLOWDOWN = 3;

/** The runner's objects that a solution can reach. A solution that changes one must run fresh. */
const SHARED = [Buffer, Buffer.prototype, EventEmitter.prototype, Interface.prototype, Uint8Array.prototype,
  Object.prototype, Array.prototype, Function.prototype];

function sharedState() {
  return SHARED.flatMap((object) => Reflect.ownKeys(object).map((key) => Reflect.getOwnPropertyDescriptor(object, key)?.value));
}

const stepContext = vm.createContext({ step: () => {} });
const callStep = new vm.Script("step()");

/**
 * False if the step was stopped.
 * @param {() => void} step
 * @param {number} timeout in milliseconds on the wall clock
 */
function finishesInTime(step, timeout) {
  stepContext.step = step;
  try {
    callStep.runInContext(stepContext, { timeout: Math.ceil(timeout) });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return false;
  }
}

function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** @type {Run | undefined} */
let current;
// How many times longer than its processor time the last slow run took.
let slowdown = 1;

/**
 * Runs the solution until it ends or has been busy for `timeout`. Returns the processor time that it used.
 * @param {Run} run
 * @param {number} timeout
 */
async function attempt(run, timeout) {
  const start = processorMs();
  let left = timeout;
  current = run;
  run.loop.addImmediate(() => loadMain(run));
  while (run.ending === undefined) {
    const wait = run.loop.timeToNextTask();
    if (wait > 0 && wait < Infinity) await sleep(wait);
    const before = performance.now();
    if (left <= 0 || !finishesInTime(() => run.step(), left)) run.end("time");
    left -= performance.now() - before;
    await nextTurn(); // Node now reports the promises that were rejected
  }
  return processorMs() - start;
}

/**
 * V8 stops a script by the wall clock, so a run that a busy host has delayed is repeated with more time.
 * @param {string} request
 */
async function answer(request) {
  const [micros, outputLimit, ...setting] = request.split(" ");
  const limit = Number(micros) / 1000 + ALLOWANCE_MS;
  /** @type {Buffer | undefined} */
  let input;
  const readInput = () => (input ??= fs.readFileSync(0));
  for (let timeout = limit * Math.min(slowdown, MOST_SLOWDOWN); ;) {
    const run = new Run(process.argv.slice(2), setting.join(" "), readInput, Number(outputLimit));
    const used = await attempt(run, timeout);
    if (run.ending === "time") slowdown = Math.max(timeout / used, 1);
    if (run.ending !== "time" || used >= limit * 0.8) {
      run.output.flush();
      return String(run.ending);
    }
    timeout = Math.min(1.25 * limit * slowdown, timeout * MOST_SLOWDOWN);
  }
}

/** Empty at the end of the requests. Each is sent only after the reply to the last. */
function readRequest(buffer = Buffer.allocUnsafe(4000)) {
  const parts = [];
  for (let count = 1; count > 0 && parts.at(-1)?.at(-1) !== 10;) {
    count = fs.readSync(REQUESTS, buffer);
    parts.push(Buffer.from(buffer.subarray(0, count)));
  }
  return Buffer.concat(parts).toString().slice(0, -1);
}

async function main() {
  const original = sharedState();
  fs.writeSync(REPLIES, "ready\n");
  for (let request = readRequest(); request !== ""; request = readRequest()) {
    const reply = await answer(request);
    const state = sharedState();
    const isClean = state.length === original.length && state.every((value, index) => value === original[index]);
    fs.writeSync(REPLIES, `${isClean ? reply : "fresh"}\n`);
  }
}

process.on("unhandledRejection", (error) => current?.fail(error));
main().catch(() => fs.writeSync(REPLIES, "fresh\n"));
