// The code and its language: typed, kept as a draft, or opened from a file.
import { createEditor } from "./editor.js";
import { decodeSource, toBase64 } from "./encodings.js";
import { byId, find } from "./slots.js";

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

/** @param {ReturnType<typeof import("./drafts.js").openDraft>} draft */
export function createSolution(draft) {
  const textarea = find(document, "#source", HTMLTextAreaElement);
  const languages = find(document, "#language", HTMLSelectElement);
  /** @type {{filename: string, bytes: Uint8Array, text: string} | undefined} */
  let opened;

  // After a refusal, the page holds what was sent.
  const saved = "refused" in textarea.dataset ? {} : draft.load();
  textarea.value = saved.source ?? textarea.value;
  const editor = createEditor(textarea);
  const uneditedFile = () => (opened?.text === editor.text() ? opened : undefined);

  /** @param {string | undefined} language */
  function choose(language) {
    if ([...languages.options].some(({ value }) => value === language)) languages.value = language ?? "";
    editor.setLanguage(languages.value);
    byId("language-limits").textContent = languages.selectedOptions[0]?.dataset.limits ?? "";
  }

  function noteChange() {
    draft.save({ source: editor.text(), language: languages.value });
    byId("upload-name").textContent = uneditedFile()?.filename ?? "";
  }

  choose(saved.language);
  editor.onChange(noteChange);
  languages.addEventListener("change", () => {
    choose(languages.value);
    noteChange();
  });

  return {
    isEmpty: () => editor.text().trim() === "",
    /**
     * @param {string} filename
     * @param {Uint8Array} bytes
     * @param {string} [language]
     */
    open(filename, bytes, language = languageFor(languages, filename)) {
      editor.setText(decodeSource(bytes));
      opened = { filename, bytes, text: editor.text() }; // as the editor has it, with its own line ends
      choose(language);
      noteChange();
    },
    /** As the API takes it. An unedited file goes byte for byte, whatever its encoding. */
    fields() {
      const file = uneditedFile();
      const source = file ? { filename: file.filename, source_base64: toBase64(file.bytes) } : { source: editor.text() };
      return { language: languages.value, ...source };
    },
  };
}
