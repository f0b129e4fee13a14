// One run of a solution: its context, its output and how it ended.
"use strict";

const { EventEmitter } = require("events");
const fs = require("fs");
const { inspect, types } = require("util");
const vm = require("vm");

const { EventLoop } = require("./event_loop.js");
const { Input } = require("./input.js");

const KEPT_LOG_BYTES = 1 << 20;
/** Thrown through the solution's code when its run is over. */
const STOP = Object.freeze({});
// Where Node has this, global names are as quick to read as in a fresh run.
const PLAIN_GLOBALS = Reflect.get(vm, "constants")?.DONT_CONTEXTIFY;
const nothing = new vm.Script("");
// A promise calls its handler from the queue of the handler's context, and only the solution's queue is emptied in time.
const contextParts = new vm.Script(
  "({ global: globalThis, Promise, adopt: (action) => function (...values) { return action.apply(this, values); } })");

/** What a run writes to descriptors 1 to 3. It is held back, because the run may have to be repeated. */
class Output {
  /** @type {(string | Uint8Array)[][]} */
  parts = [[], [], [], []];
  sizes = [0, 0, 0, 0];

  /** @param {number} descriptor */
  bytesOf(descriptor) {
    const parts = this.parts[descriptor];
    if (parts.every((part) => typeof part === "string")) return Buffer.from(parts.join(""));
    return Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part)));
  }

  flush() {
    for (const descriptor of [1, 2, 3]) {
      if (this.parts[descriptor].length > 0) fs.writeFileSync(descriptor, this.bytesOf(descriptor));
    }
  }
}

class Run {
  /** @type {string | undefined} The reply. Once it is set, the solution's calls have no effect. */
  ending;
  output = new Output();
  loop = new EventLoop();
  /** The listeners of `process.on`. */
  events = new EventEmitter();
  /** @type {unknown} */
  exitCode;
  context = vm.createContext(PLAIN_GLOBALS, { microtaskMode: "afterEvaluate" });
  /** @type {{global: any, Promise: PromiseConstructor, adopt: (action: Function) => Function}} */
  own = contextParts.runInContext(this.context);
  #isExiting = false;

  /**
   * @param {string[]} words the script and its arguments
   * @param {string} setting
   * @param {() => Buffer} readInput
   * @param {number} outputLimit
   */
  constructor(words, setting, readInput, outputLimit) {
    this.words = words;
    this.setting = setting;
    this.input = new Input(this, readInput);
    this.outputLimit = outputLimit;
  }

  /** @param {string} reply */
  end(reply) {
    this.ending ??= reply;
  }

  /**
   * @param {string} reply
   * @returns {never}
   */
  stop(reply) {
    this.end(reply);
    throw STOP;
  }

  /**
   * @param {number} descriptor
   * @param {string | Uint8Array} data
   */
  write(descriptor, data) {
    if (this.ending !== undefined) throw STOP;
    const size = Buffer.byteLength(data);
    const { parts, sizes } = this.output;
    sizes[descriptor] += size;
    // A function's output is its result. What it prints has no limit.
    const isOutput = descriptor === (this.words.length > 1 ? 3 : 1);
    if (isOutput && sizes[descriptor] > this.outputLimit) this.stop("output");
    // The sandbox keeps only the start and the end of a long log.
    const list = parts[descriptor];
    if (!isOutput && sizes[descriptor] > KEPT_LOG_BYTES && list.length > 2 ** 17) list.splice(2 ** 15, 2 ** 16);
    list.push(typeof data === "string" ? data : Buffer.from(data));
    return size;
  }

  /**
   * @param {unknown} code
   * @returns {never}
   */
  exit(code) {
    this.exitCode = code ?? this.exitCode;
    if (!this.#isExiting && this.ending === undefined) {
      this.#isExiting = true;
      this.events.emit("exit", this.exitCode ?? 0);
    }
    const status = Number(this.exitCode ?? 0) & 0xFF;
    // A fresh run has so large a stack that it exceeds its memory limit first.
    const hasOverflowed = status !== 0 && this.output.bytesOf(2).includes("Maximum call stack size exceeded");
    return this.stop(hasOverflowed ? "memory" : `exit ${status}`);
  }

  /**
   * Reports an error that the solution has not caught. The next step ends the run.
   * @param {unknown} error
   */
  fail(error) {
    if (this.ending !== undefined) return;
    const lines = (types.isNativeError(error) ? String(error.stack) : `Uncaught ${inspect(error)}`).split("\n");
    this.write(2, `${lines.filter((line) => !line.includes(`${__dirname}/`)).join("\n")}\n`);
    this.exitCode = 1;
    this.loop.close();
  }

  /** Runs one task of the event loop and all that it has queued, or ends the run if there is none. */
  step() {
    try {
      if (!this.loop.runNextTask(() => nothing.runInContext(this.context))) this.exit(undefined);
    } catch (error) {
      this.fail(error);
    }
  }
}

module.exports = { Run };
