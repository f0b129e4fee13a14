// The lines of a source that a result names.

/**
 * @typedef {{line: number, message: string, kind?: string}} Fault its line counts from 1
 * @typedef {{notes?: {code?: string, message: string, line?: number}[]}} NotedTest
 */

const MOST_FAULTS = 10;

// A file of the user's has no folder in its name, and a header of the compiler's has one.
const COMPILER_ERRORS = [
  /^[^/\n:]+:(?<line>\d+):(?:\d+:)? (?:fatal )?error: (?<message>.*)/gm, // GCC, javac and kotlinc
  /^[^/\n:]+:(?<line>\d+):\d+: +required from here\n(?:.*\n)*?.*: error: (?<message>.*)/gm, // in a C++ template
  /^[^/\n:]+\.go:(?<line>\d+):(?:\d+:)? (?<message>.*)/gm,
  /^[^/\n:]+:(?<line>\d+):\d+: error CS\d+: (?<message>.*)/gm, // C#
  /^error(?:\[\w+\])?: (?<message>.*)\n *--> [^/\n:]+:(?<line>\d+)/gm, // rustc
  /^ *File ".*", line (?<line>\d+)\n(?: .*\n|\n)*(?<message>\w+Error: .*)/gm, // Python
  /^Sorry: (?<message>.*) \(.*, line (?<line>\d+)\)$/gm, // Python, about indentation
  /^.*\.c?js:(?<line>\d+)\n(?:.*\n){1,4}(?<message>SyntaxError: .*)/gm,
];

/**
 * The first fault of each line.
 * @param {Fault[]} faults
 */
function distinct(faults) {
  return faults.filter(({ line }, index) => faults.findIndex((each) => each.line === line) === index).slice(0, MOST_FAULTS);
}

/**
 * @param {string} log
 * @returns {Fault[]}
 */
export function compileErrorsIn(log) {
  const matches = COMPILER_ERRORS.flatMap((pattern) => [...log.matchAll(pattern)]);
  return distinct(matches.map(({ groups }) => ({ line: Number(groups?.line), message: groups?.message ?? "" })));
}

/**
 * @param {{compile_log?: string, tests?: NotedTest[]}} result of a run or a submission
 * @param {Fault[]} locations from the submission's explanation
 * @returns {Fault[]}
 */
export function faultsOf({ compile_log: log = "", tests = [] }, locations = []) {
  const notes = tests.flatMap((test) => test.notes ?? []);
  const crashes = notes.flatMap(({ code, line, message }) => (code === "note.error_at" && line ? [{ line, message }] : []));
  return distinct([...locations, ...compileErrorsIn(log), ...crashes]);
}
