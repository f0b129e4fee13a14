// The code and its language: typed, kept as a draft, or opened from a file. Each language has its own draft, and starts
// with starter code. That is not the user's own text, so it is never kept as a draft.
import { mayReplace } from "./earlier-drafts.js";
import { createEditor } from "./code-editor.js";
import { familyOf, otherLanguageOf } from "./languages.js";
import { followLanguage } from "./sample-calls.js";
import { byId, find, wordsOf } from "../site/dom.js";
import { fetchTextOf, toBase64 } from "../site/file-bytes.js";

/**
 * @param {HTMLSelectElement} languages
 * @param {string} filename
 */
function languageFor(languages, filename) {
  const extension = /\.([^.]+)$/.exec(filename)?.[1]?.toLowerCase();
  const fits = (/** @type {HTMLOptionElement} */ option) =>
    extension !== undefined && option.dataset.extensions?.split(" ").includes(extension);
  return [...languages.selectedOptions, ...languages.options].find(fits)?.value;
}

/** @param {string} text */
function withEditorsLineEnds(text) {
  return text.replace(/\r\n?/g, "\n");
}

/** @param {ReturnType<typeof import("./drafts.js").openDraft>} draft */
export function createSolution(draft) {
  const textarea = find(document, "#source", HTMLTextAreaElement);
  const languages = find(document, "#language", HTMLSelectElement);
  const offered = [...languages.options].map(({ value }) => value);
  const events = new EventTarget();
  /** @type {Map<string, string>} for each family, the text that could not be stored */
  const unsaved = new Map();
  /** @type {{filename: string, bytes: Uint8Array, text: string} | undefined} */
  let opened;
  let language = languages.value;
  let isLoading = false;

  /** @type {(id: string) => HTMLOptionElement | undefined} */
  const optionOf = (id) => languages.options[offered.indexOf(id)];
  const starter = () => optionOf(language)?.dataset.starter ?? "";
  /** @type {(id: string) => string} */
  const draftIn = (id) => unsaved.get(familyOf(id)) ?? draft.sourceIn(id);
  /** @type {(wanted?: string) => string} that language if it is offered, or else one of its family, or else the chosen one */
  const nearest = (wanted = "") =>
    offered.includes(wanted) ? wanted : ([language, ...offered].find((id) => familyOf(id) === familyOf(wanted)) ?? language);

  // If the server refused the form, the page already holds the code that was sent.
  if (!("refused" in textarea.dataset)) {
    language = nearest(draft.load().language);
    textarea.value = draftIn(language) || starter();
  } else if (draftIn(language) !== textarea.value) {
    draft.setAside("source", draftIn(language), language);
  }
  const editor = createEditor(textarea);
  const uneditedFile = () => (opened?.text === editor.text() ? opened : undefined);
  const ownText = () => (editor.text() === starter() ? "" : editor.text());
  const otherLanguage = () => otherLanguageOf(ownText(), language, offered, starter());
  const showCalls = followLanguage(languages);

  function applyLanguage() {
    languages.value = language;
    editor.setLanguage(language);
    byId("language-limits").textContent = optionOf(language)?.dataset.limits ?? "";
    showCalls();
  }

  function noteChange() {
    if (isLoading) return;
    if (draft.save({ source: ownText(), language })) unsaved.delete(familyOf(language));
    else unsaved.set(familyOf(language), ownText());
    byId("upload-name").textContent = uneditedFile()?.filename ?? "";
    events.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} text empty for the starter code
   * @param {string} id an offered language
   */
  function show(text, id) {
    const isOtherFamily = familyOf(id) !== familyOf(language);
    language = id;
    applyLanguage();
    isLoading = true;
    if ((text || starter()) !== editor.text()) editor.setText(text || starter());
    isLoading = false;
    if (isOtherFamily) editor.clearHistory(); // otherwise undoing would put one language's code in another's draft
    noteChange();
  }

  /**
   * @param {string} text empty for the starter code
   * @param {string | undefined} wanted its language
   * @returns {boolean} false if the user chose to keep the code that it would replace
   */
  function replace(text, wanted) {
    const id = nearest(wanted);
    const replaced = familyOf(id) === familyOf(language) ? ownText() : draftIn(id);
    if (withEditorsLineEnds(text) !== replaced && !mayReplace(draft, "source", replaced, id)) return false;
    show(text, id);
    return true;
  }

  /**
   * Makes the code the draft of the language that it is written in.
   * @param {string} id
   */
  function moveTo(id) {
    const from = language;
    if (!replace(ownText(), id) || familyOf(from) === familyOf(id) || !draft.isSaved()) return;
    draft.save({ source: "", language: from });
    draft.save({ language });
  }

  applyLanguage();
  draft.follow("source", ownText, ({ source = "" }) => show(source, language), () => language);
  editor.onChange(noteChange);
  languages.addEventListener("change", () => {
    const id = languages.value;
    if (familyOf(id) === familyOf(otherLanguage() ?? "")) moveTo(id);
    else show(familyOf(id) === familyOf(language) ? ownText() : draftIn(id), id);
    languages.value = language;
  });
  byId("start-again").addEventListener("click", () => replace("", language));

  return {
    text: editor.text,
    mark: editor.mark,
    isEmpty: () => editor.text().trim() === "",
    hasOwnText: () => ownText().trim() !== "",
    /** @param {string} text */
    holds: (text) => withEditorsLineEnds(text) === editor.text(),
    language: () => language,
    /** @param {string} id */
    nameOf: (id) => optionOf(id)?.text ?? id,
    otherLanguage,
    moveTo,
    replace,
    /** @param {() => void} handler for a change of the code or of its language */
    onChange: (handler) => events.addEventListener("change", handler),
    /**
     * Throws an Error with a message for the user if the file is not text, or cannot be sent.
     * @param {string} filename
     * @param {Uint8Array} bytes
     * @param {string} [wanted] its language
     */
    async open(filename, bytes, wanted = languageFor(languages, filename)) {
      const text = await fetchTextOf(bytes);
      if (text === null) throw new Error(wordsOf(byId("upload"), "notText", { filename }));
      if (!replace(text, wanted)) return;
      opened = { filename, bytes, text: text && editor.text() }; // as the editor has it, with its own line ends
      draft.save({ sourceIsCopy: "yes", language });
      noteChange();
    },
    /** The fields for the API. An unedited file is sent byte for byte, whatever its encoding. */
    fields() {
      const file = uneditedFile();
      const source = file ? { filename: file.filename, source_base64: toBase64(file.bytes) } : { source: editor.text() };
      return { language, ...source };
    },
  };
}
