// Loads CommonJS files into the context of a run. Each is compiled only once, for all runs.
"use strict";

const fs = require("fs");
const nodeModule = require("module");
const path = require("path");
const vm = require("vm");

const { MODULES, makeGlobals, standIn } = require("./library.js");

/** @typedef {import("./run.js").Run} Run */

const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
// A type in one may be written with `import`.
const DOC_COMMENTS = /\/\*\*[^]*?\*\//g;
const bareGlobals = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).filter((name) => !bareGlobals.has(name));

/** @type {Map<string, string>} */
const sources = new Map();
/** @type {Map<string, {body: string, script: vm.Script, nodeGlobals: string[], importsModules: boolean}>} */
const compiled = new Map();

/**
 * @param {Run} run
 * @param {string} body
 * @param {string[]} parameters
 * @param {string} filename
 * @returns {Function}
 */
function compileFunction(run, body, parameters, filename) {
  let known = compiled.get(filename);
  if (known?.body !== body) {
    const words = new Set(body.match(/\w+/g));
    known = {
      body,
      script: new vm.Script(`(function (${parameters.join(", ")}) {${body}\n})`, { filename }),
      nodeGlobals: NODE_GLOBALS.filter((name) => words.has(name)),
      importsModules: /^\s*(import|export)\b|\bimport\s*\(/m.test(body.replace(DOC_COMMENTS, "")),
    };
    compiled.set(filename, known);
  }
  if (known.importsModules) run.stop("fresh");
  const { global } = run.own;
  for (const name of known.nodeGlobals.filter((each) => !(each in global))) {
    const refuse = () => run.stop("fresh");
    Object.defineProperty(global, name, { get: refuse, set: refuse });
  }
  return known.script.runInContext(run.context);
}

/** The modules of one run. */
class Modules {
  /** @type {Map<string, unknown>} */
  #loaded = new Map();
  /** @type {object | undefined} */
  #main;
  #run;

  /** @param {Run} run */
  constructor(run) {
    this.#run = run;
  }

  /** @param {string} filename */
  loadFile(filename) {
    if (!sources.has(filename)) sources.set(filename, fs.readFileSync(filename, "utf8").replace(/^#!/, "//"));
    const own = this.#newModule(filename);
    this.#main ??= own;
    compileFunction(this.#run, String(sources.get(filename)), PARAMETERS, filename)
      .call(own.exports, own.exports, this.#requireFrom(filename), own, filename, path.dirname(filename));
    return own.exports;
  }

  /** @param {string} filename */
  #newModule(filename) {
    return { id: filename, filename, parent: null, exports: new this.#run.own.global.Object() };
  }

  /** @param {string} filename */
  #requireFrom(filename) {
    return Object.assign((/** @type {string} */ wanted) => {
      const name = wanted.replace(/^node:/, "");
      if (!this.#loaded.has(name)) this.#loaded.set(name, this.#load(name, path.dirname(filename)));
      return this.#loaded.get(name);
    }, { main: this.#main });
  }

  /**
   * `vm`, `module` and files have only what the driver for functions needs.
   * @param {string} name
   * @param {string} folder
   */
  #load(name, folder) {
    const run = this.#run;
    if (Object.hasOwn(MODULES, name)) return MODULES[name](run);
    if (name === "./queues.js" && run.words.length > 1) return this.loadFile(path.join(folder, name));
    if (name === "vm") {
      /** @type {(body: string, parameters: string[], options: {filename: string}) => Function} */
      const compile = (body, parameters, { filename }) => compileFunction(run, body, parameters, filename);
      return standIn(run, vm, { compileFunction: compile });
    }
    if (name !== "module") return run.stop("fresh");
    return standIn(run, nodeModule, {
      Module: (/** @type {string} */ filename) => this.#newModule(filename),
      createRequire: (/** @type {string} */ filename) => this.#requireFrom(filename),
    });
  }
}

/** @param {Run} run */
function loadMain(run) {
  Object.assign(run.own.global, makeGlobals(run));
  new Modules(run).loadFile(path.resolve(run.words[0]));
}

module.exports = { loadMain };
