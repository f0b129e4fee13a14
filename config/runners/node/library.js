// Stand-ins for the globals and modules of Node that solutions use. Any other use of Node makes the runs fresh.
"use strict";

const fs = require("fs");
const path = require("path");
const readline = require("readline");
const util = require("util");

const { iterateEvents } = require("./input.js");

/** @typedef {import("./run.js").Run} Run */

const ENVIRONMENT = { ...process.env };
/** @type {Map<unknown, number>} */
const DESCRIPTORS = new Map([["/dev/stdout", 1], ["/dev/stderr", 2]]);

/**
 * An object for the solution, with these members. Using a member that only the real object has makes the runs fresh.
 * @param {Run} run
 * @param {object} real
 * @param {Record<string | symbol, any>} members
 * @returns {any}
 */
function standIn(run, real, members) {
  const adopted = new Set();
  return new Proxy(members, {
    get(target, name) {
      if (!(name in target)) return name in real ? run.stop("fresh") : undefined;
      const member = target[name];
      if (typeof member === "function" && !adopted.has(name)) target[name] = Object.assign(run.own.adopt(member), member);
      adopted.add(name);
      return target[name];
    },
    set(target, name, value) {
      if (!(name in target) && name in real) run.stop("fresh");
      adopted.add(name);
      return Reflect.set(target, name, value);
    },
  });
}

/** @param {Run} run */
function makeStdin(run) {
  const { input } = run;
  /** @param {(...values: any[]) => unknown} action */
  const chained = (action) => (/** @type {unknown[]} */ ...values) => {
    action(...values);
    return stdin;
  };
  const on = chained((name, listener) => input.events.on(name, listener));
  const off = chained((name, listener) => input.events.off(name, listener));
  const stdin = standIn(run, fs.ReadStream.prototype, {
    fd: 0, on, addListener: on, off, removeListener: off,
    once: chained((name, listener) => input.events.once(name, listener)),
    listenerCount: (/** @type {string} */ name) => input.events.listenerCount(name),
    setEncoding: chained((encoding) => input.setEncoding(encoding)),
    pause: chained(() => input.pause()),
    resume: chained(() => input.resume()),
    [Symbol.asyncIterator]: () => iterateEvents(run.own.Promise, input.events, "data", "end"),
  });
  return stdin;
}

/**
 * @param {Run} run
 * @param {number} fd
 */
function makeWriter(run, fd) {
  return standIn(run, fs.WriteStream.prototype, {
    fd,
    write(/** @type {unknown} */ data, /** @type {unknown[]} */ ...options) {
      if (options.length > 0) run.stop("fresh");
      // Buffer.concat throws the error that a stream has for any other type.
      run.write(fd, typeof data === "string" ? data : Buffer.concat([/** @type {Uint8Array} */ (data)]));
      return true;
    },
  });
}

/** @param {Run} run */
function makeProcess(run) {
  const { platform, version, cwd, hrtime, memoryUsage, uptime } = process;
  const [script, ...words] = run.words;
  return standIn(run, process, {
    platform, version, cwd, memoryUsage, uptime,
    hrtime: Object.assign(hrtime.bind(process), { bigint: hrtime.bigint }),
    argv: run.own.global.Array.of(process.execPath, path.resolve(script), ...words),
    env: { ...ENVIRONMENT, GRIDJUDGE_SETTING: run.setting },
    stdin: makeStdin(run),
    stdout: makeWriter(run, 1),
    stderr: makeWriter(run, 2),
    get exitCode() {
      return run.exitCode;
    },
    set exitCode(code) {
      run.exitCode = code;
    },
    exit: (/** @type {unknown} */ code) => run.exit(code),
    on: (/** @type {string} */ name, /** @type {() => void} */ listener) =>
      void (name === "exit" ? run.events.on(name, listener) : run.stop("fresh")),
    nextTick: (/** @type {Function} */ action, /** @type {unknown[]} */ ...values) =>
      void run.loop.ticks.push(() => action(...values)),
  });
}

/** @param {Run} run */
function makeTimers(run) {
  /** @type {WeakMap<object, import("./event_loop.js").Timer>} */
  const timers = new WeakMap();
  /** @type {(action: Function, delay: number, repeats: boolean, values: unknown[]) => object} */
  const add = (action, delay, repeats, values) => {
    const handle = standIn(run, { ref: 0, unref: 0, hasRef: 0, refresh: 0, close: 0 }, {});
    timers.set(handle, run.loop.addTimer(() => action(...values), delay, repeats));
    return handle;
  };
  const clear = (/** @type {object} */ handle) => {
    const timer = timers.get(handle);
    if (timer !== undefined) run.loop.timers.delete(timer);
  };
  /** @type {(repeats: boolean) => (action: Function, delay: number, ...values: unknown[]) => object} */
  const delayed = (repeats) => (action, delay, ...values) => add(action, delay >= 1 ? Number(delay) : 1, repeats, values);
  return {
    setTimeout: delayed(false), setInterval: delayed(true), clearTimeout: clear, clearInterval: clear, clearImmediate: clear,
    setImmediate: (/** @type {Function} */ action, /** @type {unknown[]} */ ...values) => add(action, 0, false, values),
    queueMicrotask: (/** @type {() => void} */ action) => void run.own.Promise.resolve().then(action),
  };
}

/**
 * Gives a structured clone the prototypes of the solution's context.
 * @param {Run} run
 * @param {any} value
 */
function moveToContext(run, value) {
  if (!(value instanceof Object)) return value; // it is a primitive, or has been moved already
  const parts = value instanceof Map || value instanceof Set ? [...value.keys(), ...value.values()]
    : ArrayBuffer.isView(value) ? [] : Object.values(value);
  Object.setPrototypeOf(value, run.own.global[Object.getPrototypeOf(value).constructor.name].prototype);
  for (const part of parts) moveToContext(run, part);
  return value;
}

/**
 * @param {Run} run
 * @returns {Record<string, any>}
 */
function makeGlobals(run) {
  const printer = (/** @type {number} */ descriptor) => (/** @type {unknown[]} */ ...values) =>
    void run.write(descriptor, `${util.format(...values)}\n`);
  return {
    ...makeTimers(run),
    Buffer,
    global: run.own.global,
    process: makeProcess(run),
    console: standIn(run, console, { log: printer(1), info: printer(1), debug: printer(1), error: printer(2), warn: printer(2) }),
    performance: standIn(run, performance, { now: () => performance.now() }),
    structuredClone: (/** @type {unknown} */ value) => moveToContext(run, structuredClone(value)),
  };
}

/** @param {Run} run */
function makeFs(run) {
  /** @type {(file: unknown, data: unknown, ...options: unknown[]) => number} */
  const write = (file, data, ...options) => {
    const descriptor = DESCRIPTORS.get(file) ?? Number(file);
    const isPlain = options.length === 0 && (typeof data === "string" || util.types.isUint8Array(data));
    return isPlain && [1, 2, 3].includes(descriptor) ? run.write(descriptor, data) : run.stop("fresh");
  };
  /** @type {(file: any, options?: any) => string | Buffer} */
  const readFileSync = (file, options) => {
    if (file !== 0 && typeof file !== "string") run.stop("fresh");
    if (file !== 0) return fs.readFileSync(file, options); // even /dev/stdin is read from its start
    const encoding = typeof options === "string" ? options : options?.encoding;
    const bytes = run.input.take(Infinity);
    return encoding ? bytes.toString(encoding) : bytes;
  };
  /** @type {(file: number, into: Uint8Array, start?: number, length?: number, position?: number | null) => number} */
  const readSync = (file, into, start = 0, length = into.length - start, position = null) => {
    if (file !== 0 || typeof start !== "number" || (position ?? -1) !== -1) run.stop("fresh");
    return run.input.take(length).copy(into, start);
  };
  return standIn(run, fs, {
    readFileSync, readSync, existsSync: fs.existsSync, writeSync: write, writeFileSync: write, appendFileSync: write,
  });
}

/**
 * Node's own readline does the work, since it needs nothing from the event loop but its input's events.
 * @param {Run} run
 */
function makeReadline(run) {
  return standIn(run, readline, {
    createInterface(/** @type {any} */ options, /** @type {any} */ output) {
      const settings = "input" in options ? options : { input: options, output };
      if (settings.terminal) run.stop("fresh");
      const lines = readline.createInterface(settings);
      /** @type {object | undefined} */
      let iterator;
      return Object.assign(lines, {
        [Symbol.asyncIterator]: () => (iterator ??= iterateEvents(run.own.Promise, lines, "line", "close")),
      });
    },
  });
}

/** @type {Record<string, (run: Run) => unknown>} */
const MODULES = {
  fs: makeFs,
  readline: makeReadline,
  process: (run) => run.own.global.process,
  os: (run) => standIn(run, require("os"), { EOL: "\n" }),
  util: (run) => standIn(run, util, { format: util.format, inspect: util.inspect }),
  path: (run) => standIn(run, path, { join: path.join, resolve: path.resolve, dirname: path.dirname }),
};

module.exports = { MODULES, makeGlobals, standIn };
