// Standard input of one run, for direct reads and as the events of `process.stdin`.
"use strict";

const { EventEmitter } = require("events");
const { StringDecoder } = require("string_decoder");

// Node reads a file in pieces of this size.
const CHUNK_BYTES = 65536;

class Input {
  events = new EventEmitter();
  #run;
  #offset = 0;
  /** @type {StringDecoder | undefined} */
  #decoder;
  /** @type {boolean | undefined} Undefined until the solution reads, pauses or resumes. */
  #isFlowing;
  #isScheduled = false;
  #hasEnded = false;

  /**
   * @param {import("./run.js").Run} run
   * @param {() => Buffer} readAll
   */
  constructor(run, readAll) {
    this.#run = run;
    this.readAll = readAll;
    this.events.on("newListener", (name) => {
      if (name === "readable") run.stop("fresh");
      if (name === "data" && this.#isFlowing !== false) this.resume();
    });
  }

  /**
   * A copy of the next bytes.
   * @param {number} most
   */
  take(most) {
    const bytes = this.readAll().subarray(this.#offset, this.#offset + most);
    this.#offset += bytes.length;
    return Buffer.from(bytes);
  }

  /** @param {BufferEncoding} encoding */
  setEncoding(encoding) {
    this.#decoder = new StringDecoder(encoding);
  }

  pause() {
    this.#isFlowing = false;
  }

  resume() {
    this.#isFlowing = true;
    if (this.#isScheduled || this.#hasEnded) return;
    this.#isScheduled = true;
    this.#run.loop.addImmediate(() => this.#emitNext());
  }

  #emitNext() {
    this.#isScheduled = false;
    const isAtEnd = this.#offset >= this.readAll().length;
    if (!this.#isFlowing) return;
    if (isAtEnd) {
      this.#hasEnded = true;
      this.events.emit("end");
      return;
    }
    const bytes = this.take(CHUNK_BYTES);
    this.resume();
    this.events.emit("data", this.#decoder?.write(bytes) ?? bytes);
  }
}

/**
 * An asynchronous iterator over the events called `item`, which ends at the event `last`.
 * @param {PromiseConstructor} OwnPromise that of the solution's context
 * @param {EventEmitter} events
 * @param {string} item
 * @param {string} last
 */
function iterateEvents(OwnPromise, events, item, last) {
  /** @type {unknown[]} */
  const values = [];
  /** @type {((result: IteratorResult<unknown>) => void)[]} */
  const waiting = [];
  let isDone = false;
  const deliver = () => {
    while (waiting.length > 0 && (values.length > 0 || isDone)) {
      waiting.shift()?.(values.length > 0 ? { value: values.shift(), done: false } : { value: undefined, done: true });
    }
  };
  const add = (/** @type {unknown} */ value) => {
    values.push(value);
    deliver();
  };
  const finish = () => {
    isDone = true;
    events.off(item, add);
    deliver();
  };
  events.on(item, add).on(last, finish);
  return {
    next: () => new OwnPromise((resolve) => {
      waiting.push(resolve);
      deliver();
    }),
    return() {
      finish();
      return OwnPromise.resolve({ value: undefined, done: true });
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

module.exports = { Input, iterateEvents };
