// Makes the editor indent as the program that it holds does: with tabs, or with as many spaces.

const USUAL_WIDTH = 4;
const MOST_LINES_EXAMINED = 500;

/** @param {string} line */
function indentationOf(line) {
  return line.slice(0, line.search(/[^ \t]|$/));
}

/**
 * The most frequent step by which a block is indented.
 * @param {string[]} lines
 * @returns {string | undefined}
 */
function usualStep(lines) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  let previous = "";
  for (const line of lines.filter((each) => each.trim())) {
    const step = indentationOf(line).slice(indentationOf(previous).length);
    if (/[:{]\s*((#|\/\/).*)?$/.test(previous) && /^(\t| {1,8})$/.test(step)) counts.set(step, (counts.get(step) ?? 0) + 1);
    previous = line;
  }
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** @param {CodeMirrorEditor} editor */
function adoptStep(editor) {
  const lines = editor.getRange({ line: 0, ch: 0 }, { line: MOST_LINES_EXAMINED, ch: 0 }).split("\n");
  const step = usualStep(lines) ?? (lines.some((line) => line.startsWith("\t")) ? "\t" : " ".repeat(USUAL_WIDTH));
  const width = step === "\t" ? USUAL_WIDTH : step.length;
  // CodeMirror does nothing for an option that keeps its value.
  editor.setOption("indentWithTabs", step === "\t");
  editor.setOption("indentUnit", width);
  editor.setOption("tabSize", width);
}

/**
 * @param {CodeMirrorEditor} editor
 * @param {CodeMirrorPosition} position
 */
function openBracketBefore(editor, position) {
  return editor.scanForBracket(position, -1, null) || undefined;
}

/**
 * In Python the indentation is the program's structure. CodeMirror's own rule changes it where blocks have different
 * widths, and after `if done: return`. This one only continues from the statement that the cursor is in.
 * @param {CodeMirrorEditor} editor
 */
function newPythonLine(editor) {
  const cursor = editor.getCursor("from");
  if (editor.listSelections().length > 1 || openBracketBefore(editor, cursor)) return editor.execCommand("newlineAndIndent");
  let first = cursor.line;
  for (let bracket; (bracket = openBracketBefore(editor, { line: first, ch: 0 })); ) first = bracket.pos.line;
  const tokens = editor.getLineTokens(cursor.line, true);
  const code = tokens.filter(({ end, type }) => end <= cursor.ch && type !== "comment").map(({ string }) => string).join("");
  const lines = editor.getValue().split("\n");
  let indentation = indentationOf(first === cursor.line ? code : (lines[first] ?? ""));
  if (code.trimEnd().endsWith(":")) {
    const next = indentationOf(lines.slice(cursor.line + 1).find((line) => line.trim()) ?? "");
    const step = editor.getOption("indentWithTabs") ? "\t" : " ".repeat(Number(editor.getOption("indentUnit")));
    indentation = next.length > indentation.length ? next : indentation + step;
  } else if (/^\s*(return|break|continue|pass|raise)\b/.test(code) && cursor.ch === lines[cursor.line]?.length) {
    const outer = lines.slice(0, first).filter((line) => /^\s*[^\s#]/.test(line)).map(indentationOf);
    indentation = outer.reverse().find((each) => each.length < indentation.length) ?? "";
  }
  // Spaces that follow the cursor would add to the new line's indentation, unless they are that indentation.
  const end = editor.getCursor("to");
  const spaces = code.trim() ? indentationOf(editor.getLine(end.line).slice(end.ch)).length : 0;
  editor.replaceRange(`\n${indentation}`, cursor, { line: end.line, ch: end.ch + spaces }, "+input");
  editor.setCursor({ line: cursor.line + 1, ch: indentation.length });
}

/**
 * @param {CodeMirrorEditor} editor
 * @returns {Record<string, string | (() => void)>} the keys that indent
 */
export function followIndentation(editor) {
  adoptStep(editor);
  editor.on("changes", () => adoptStep(editor));
  const tab = () => (editor.getOption("indentWithTabs") ? "insertTab" : "insertSoftTab");
  return {
    Enter: () => (editor.getOption("mode") === "text/x-python" ? newPythonLine(editor) : editor.execCommand("newlineAndIndent")),
    Backspace: "smartBackspace",
    Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : tab()),
    "Shift-Tab": "indentLess",
  };
}
