// Shows source code in CodeMirror if the server has it, and otherwise in a plain element.
import { followIndentation } from "./indentation.js";
import { modeOf } from "./languages.js";
import { createLineMarks } from "./line-marks.js";
import { byId, find, wordsOf } from "../site/dom.js";

/**
 * @typedef {object} Editor
 * @property {() => string} text
 * @property {(text: string) => void} setText
 * @property {(language: string) => void} setLanguage
 * @property {() => void} clearHistory
 * @property {(faults: import("./faults.js").Fault[]) => void} mark
 * @property {(handler: () => void) => void} onChange
 */

const OPTIONS = { theme: "gridjudge", lineNumbers: true, indentUnit: 4 };

/** The search add-on's texts, and the data- attribute that has each in the page's language. */
const SEARCH_PHRASES = {
  "Search:": "find",
  "(Use /re/ syntax for regexp search)": "hint",
  "Replace:": "replace",
  "Replace all:": "replaceAll",
  "With:": "with",
  "Replace?": "ask",
  Yes: "yes",
  No: "no",
  All: "all",
  Stop: "stop",
};

/**
 * Tab indents only after the user has typed or clicked in the editor, and until they press Escape. At other times
 * it moves the focus, so that keyboard users can move past the editor.
 * @param {CodeMirrorEditor} editor
 */
function setUpTabKey(editor) {
  let indents = false;
  editor.on("mousedown", () => (indents = true));
  editor.on("blur", () => (indents = false));
  editor.on("keydown", (_, event) => {
    if (event.key === "Tab") event.codemirrorIgnore = !indents;
    else if (event.key !== "Shift") indents = event.key !== "Escape";
  });
}

/** @param {CodeMirrorEditor} editor */
function wrapOnNarrowScreens(editor) {
  const narrow = matchMedia("(max-width: 40rem)");
  const apply = () => editor.setOption("lineWrapping", narrow.matches);
  narrow.addEventListener("change", apply);
  apply();
}

/** @param {CodeMirrorEditor} editor */
function setUpCommands(editor) {
  const tools = byId("editor-tools");
  const comment = () => editor.toggleComment({ indent: true });
  editor.setOption("extraKeys", {
    ...followIndentation(editor),
    "Ctrl-/": comment,
    "Cmd-/": comment,
    "Ctrl-F": "findPersistent",
    "Cmd-F": "findPersistent",
    "Ctrl-H": "replace",
  });
  const phrases = Object.entries(SEARCH_PHRASES).map(([english, key]) => [english, wordsOf(tools, key)]);
  editor.setOption("phrases", Object.fromEntries(phrases));
  editor.getWrapperElement().addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    // The search add-on's field has no label, and is inside the form that submits the solution.
    target.ariaLabel = target.parentElement?.querySelector(".CodeMirror-search-label")?.textContent ?? "";
    target.setAttribute("form", "");
  });
  byId("editor-find").addEventListener("click", () => editor.execCommand("findPersistent"));
  byId("editor-comment").addEventListener("click", () => {
    comment();
    editor.focus();
  });
}

/**
 * A phone's own handles for selecting and pasting work only in a plain text box, so the user can change to one.
 * @param {CodeMirrorEditor} editor
 * @param {HTMLTextAreaElement} textarea
 */
function offerPlainBox(editor, textarea) {
  const choice = find(document, "#editor-plain", HTMLInputElement);
  const copyToBox = () => {
    if (choice.checked && textarea.value !== editor.getValue()) editor.save();
  };
  choice.addEventListener("change", () => {
    copyToBox();
    textarea.wrap = "soft";
    textarea.style.display = choice.checked ? "" : "none";
    for (const element of [editor.getWrapperElement(), byId("editor-find"), byId("editor-comment")])
      element.hidden = choice.checked;
  });
  textarea.addEventListener("input", () => editor.setValue(textarea.value));
  editor.on("changes", copyToBox);
  return () => choice.checked && choice.click();
}

/**
 * @param {HTMLTextAreaElement} textarea
 * @returns {Editor}
 */
export function createEditor(textarea) {
  const editor = window.CodeMirror?.fromTextArea(textarea, {
    ...OPTIONS,
    matchBrackets: true,
    autoCloseBrackets: true,
    // On a phone the default is an editable element. CodeMirror redraws that during input, which can split Hangul.
    inputStyle: "textarea",
    screenReaderLabel: textarea.getAttribute("aria-label"),
  });
  if (!editor) {
    return {
      text: () => textarea.value,
      setText(text) {
        textarea.value = text;
        textarea.dispatchEvent(new Event("input"));
      },
      setLanguage() {},
      clearHistory() {},
      mark() {},
      onChange: (handler) => textarea.addEventListener("input", handler),
    };
  }
  setUpTabKey(editor);
  setUpCommands(editor);
  wrapOnNarrowScreens(editor);
  const leavePlainBox = offerPlainBox(editor, textarea);
  new ResizeObserver(() => editor.refresh()).observe(editor.getWrapperElement());
  editor.getInputField().setAttribute("aria-describedby", "editor-keys");
  return {
    text: () => editor.getValue(),
    setText: (text) => editor.setValue(text),
    setLanguage(language) {
      editor.setOption("mode", modeOf(language));
      // In Python this would move an `else:` to the innermost block, wherever it was typed.
      editor.setOption("electricChars", modeOf(language) !== "text/x-python");
    },
    clearHistory: () => editor.clearHistory(),
    mark: createLineMarks(editor, (line) => {
      leavePlainBox();
      goToLine(editor, line);
    }),
    onChange: (handler) => editor.on("changes", handler),
  };
}

/**
 * @param {CodeMirrorEditor} editor
 * @param {number} line counted from 0
 */
export function goToLine(editor, line) {
  editor.focus();
  editor.setCursor({ line, ch: (editor.getLine(line) ?? "").search(/\S|$/) });
  editor.scrollIntoView({ line, ch: 0 }, 120);
}

/**
 * The original element is hidden but stays in the page, because the copy button reads it.
 * @param {HTMLElement} listing
 */
export function highlight(listing) {
  const browsersKeys = ["Tab", "Shift-Tab", "Ctrl-F", "Cmd-F", "Ctrl-G", "Cmd-G", "Shift-Ctrl-G", "Shift-Cmd-G"];
  const editor = window.CodeMirror?.(
    (element) => {
      listing.after(element);
      listing.classList.add("visually-hidden");
      listing.removeAttribute("tabindex");
    },
    {
      ...OPTIONS,
      value: (listing.textContent ?? "").trimEnd(),
      mode: modeOf(listing.dataset.language ?? ""),
      readOnly: true,
      extraKeys: Object.fromEntries(browsersKeys.map((key) => [key, false])),
      screenReaderLabel: listing.dataset.label,
    },
  );
  if (editor) wrapOnNarrowScreens(editor);
  return editor;
}
