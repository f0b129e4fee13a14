// Marks faults in the editor. Each has its message under its line, and a button that leads there. A mark moves with
// its line, and is removed when that line is edited.
import { byId, fromTemplate, wordsOf } from "../site/dom.js";

/** @param {string | undefined} kind of a location in an explanation */
export function lineClassFor(kind) {
  return kind === "hot" ? "hot-line" : "faulty-line";
}

/**
 * @param {CodeMirrorEditor} editor
 * @param {(line: number) => void} goTo takes a line that counts from 0
 * @returns {(faults: import("./faults.js").Fault[]) => void} replaces the marks
 */
export function createLineMarks(editor, goTo) {
  const buttons = byId("line-marks");
  /** @type {{line: {text: string}, text: string, widget: {clear(): void}, button: HTMLElement}[]} */
  let marks = [];

  /** @param {(mark: (typeof marks)[number]) => boolean} isKept */
  function keepOnly(isKept) {
    for (const { line, widget, button } of marks.filter((mark) => !isKept(mark))) {
      editor.removeLineClass(line, "background");
      widget.clear();
      button.remove();
    }
    marks = marks.filter(isKept);
    for (const { line, button } of marks)
      button.textContent = wordsOf(buttons, "goTo", { line: (editor.getLineNumber(line) ?? 0) + 1 });
    buttons.hidden = marks.length === 0;
  }

  /** @param {import("./faults.js").Fault} fault */
  function add({ line: number, message, kind }) {
    // An error at the end of the file may name the line after the last.
    const line = editor.addLineClass(Math.min(number, editor.lineCount()) - 1, "background", lineClassFor(kind));
    const note = fromTemplate("line-note", { message });
    const button = fromTemplate("line-mark", {});
    button.title = message;
    button.addEventListener("click", () => goTo(editor.getLineNumber(line) ?? 0));
    buttons.append(button);
    marks.push({ line, text: line.text, widget: editor.addLineWidget(line, note, { noHScroll: true }), button });
  }

  editor.on("changes", () => keepOnly(({ line, text }) => editor.getLineNumber(line) !== null && line.text === text));
  return (faults) => {
    keepOnly(() => false);
    faults.forEach(add);
    keepOnly(() => true);
    // Unlike `scrollIntoView`, this leaves the page where it is.
    if (marks[0]) editor.scrollTo(0, editor.heightAtLine(marks[0].line, "local") - editor.getScrollInfo().clientHeight / 3);
  };
}
