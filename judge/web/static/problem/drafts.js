// Stores a user's input for each problem in the browser, and their code in each language. A text is only overwritten
// by an edit of that same text. Before anything else replaces it, such as a file or another tab, it is added to the
// problem's earlier drafts. It stays there until the user restores or deletes it.
//
// The drafts of a visitor who is not logged in are in the tab's own storage, so no later visitor sees them. They
// are moved to the account that logs in from that tab. The page also works if storage is full or disabled.
import { familyOf } from "./languages.js";

/**
 * @typedef {"source" | "input"} Field
 * @typedef {{source?: string, language?: string, input?: string, sourceIsCopy?: string, inputIsCopy?: string}} Draft
 * @typedef {{field: Field, text: string, language?: string, at: number}} EarlierDraft
 */

/** @type {Field[]} */
const FIELDS = ["source", "input"];
const FIRST_LANGUAGE = "cpp17";

/**
 * The name under which a text is stored in a problem's draft.
 * @param {Field} field
 * @param {string} [language]
 */
function keyOf(field, language = FIRST_LANGUAGE) {
  return field === "source" ? `source:${familyOf(language)}` : field;
}

/** @param {string} user empty for a visitor */
function storageOf(user) {
  return user ? localStorage : sessionStorage;
}

/**
 * @param {string} user
 * @param {string} name
 * @returns {any} null if there is nothing
 */
function read(user, name) {
  try {
    return JSON.parse(storageOf(user).getItem(`${name}/${user}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} user
 * @param {string} name
 * @param {object} value
 */
function write(user, name, value) {
  try {
    storageOf(user).setItem(`${name}/${user}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} user empty for a visitor
 * @param {string} problem
 */
export function openDraft(user, problem) {
  const events = new EventTarget();
  /** @type {(name: string) => Record<string, string | undefined>} */
  const draftIn = (name) =>
    Object.fromEntries(Object.entries(read(user, name) ?? {}).filter(([, value]) => typeof value === "string"));
  let isSaved = true;

  /**
   * @param {string} name
   * @returns {any[]}
   */
  function list(name) {
    const all = read(user, `${name}/${problem}`);
    return Array.isArray(all) ? all : [];
  }

  /** @returns {EarlierDraft[]} the newest first */
  function earlier() {
    return list("earlier").filter((each) => FIELDS.includes(each?.field) && typeof each.text === "string");
  }

  /**
   * @param {string} name
   * @param {object} value
   */
  function keep(name, value) {
    isSaved = write(user, `${name}/${problem}`, value);
    events.dispatchEvent(new Event("change"));
    return isSaved;
  }

  /** @type {(field: Field, text: string | undefined) => EarlierDraft[]} */
  const earlierBesides = (field, text) => earlier().filter((each) => each.field !== field || each.text !== text);

  /**
   * @param {Omit<EarlierDraft, "at">} draft
   * @returns {boolean} false if there is no room for it
   */
  function addEarlier({ field, text, language }) {
    return keep("earlier", [{ field, text, language, at: Date.now() }, ...earlierBesides(field, text)]);
  }

  /** The first release stored one `source` for all languages. It becomes the draft of its own language. */
  function stored() {
    const { source, sourceIsCopy, ...draft } = draftIn(`draft/${problem}`);
    if (!source) return draft;
    const language = draft.language ?? draftIn("usual").language;
    const key = keyOf("source", language);
    const replaced = draft[key];
    Object.assign(draft, { [key]: source, [`${key}IsCopy`]: sourceIsCopy });
    // A page of that release may have stayed open, and written after this one.
    if (replaced && replaced !== source && addEarlier({ field: "source", text: replaced, language })) keep("draft", draft);
    return draft;
  }

  /** The stored texts as this tab last read or wrote them. */
  const seen = stored();

  /**
   * Adds a text to the earlier drafts, unless it is an unedited copy of a file or a submission.
   * @param {Field} field
   * @param {string} text
   * @param {string} [language] of a source
   */
  function setAside(field, text, language) {
    const [draft, key] = [stored(), keyOf(field, language)];
    if (!text.trim() || (draft[`${key}IsCopy`] && draft[key] === text)) return true;
    return addEarlier({ field, text, language });
  }

  /**
   * @param {Draft} changes a source comes with its language
   * @returns {boolean} whether they were stored
   */
  function save(changes) {
    const { language } = changes;
    const draft = stored();
    /** @type {Record<string, string>} */
    const texts = {};
    for (const field of FIELDS) {
      const key = keyOf(field, language);
      const [text, before] = [changes[field], draft[key] ?? ""];
      if (changes[`${field}IsCopy`]) draft[`${key}IsCopy`] = "yes";
      if (text !== undefined) texts[key] = text;
      if (text === undefined || text === before) continue;
      if (before !== (seen[key] ?? "") && !setAside(field, before, language)) return false;
      delete draft[`${key}IsCopy`];
    }
    if (language) write(user, "usual", { language });
    if (keep("draft", { ...draft, ...texts, language: language ?? draft.language })) Object.assign(seen, texts);
    return isSaved;
  }

  return {
    /**
     * The language is the one last used for this problem if there is code in it, and otherwise the one last used anywhere.
     * @returns {Pick<Draft, "language" | "input">}
     */
    load() {
      const draft = stored();
      const own = draft[keyOf("source", draft.language)] ? (draft.language ?? FIRST_LANGUAGE) : undefined;
      return { input: draft.input, language: own ?? draftIn("usual").language ?? draft.language };
    },
    /** @param {string} language */
    sourceIn(language) {
      const key = keyOf("source", language);
      return (seen[key] = stored()[key] ?? "");
    },
    /** The families of languages that have a draft. */
    families: () => Object.keys(stored()).flatMap((key) => /^source:(.*)(?<!IsCopy)$/.exec(key)?.[1] ?? []),
    list,
    saveList: keep,
    save,
    setAside,
    earlier,
    addEarlier,
    /** @param {Pick<EarlierDraft, "field" | "text">} draft */
    removeEarlier: ({ field, text }) => keep("earlier", earlierBesides(field, text)),
    isSaved: () => isSaved,
    /** @param {() => void} handler for any change to what is stored, from any tab */
    onChange(handler) {
      events.addEventListener("change", handler);
      addEventListener("storage", handler);
    },
    /**
     * When another tab edits the text that this tab shows, calls `show` with the newer text.
     * @param {Field} field
     * @param {() => string} shown
     * @param {(draft: Draft) => void} show
     * @param {() => string} [language] of the source that is shown
     */
    follow(field, shown, show, language) {
      const catchUp = () => {
        const key = keyOf(field, language?.());
        const own = seen[key] ?? "";
        const text = stored()[key] ?? own;
        const wasReplaced = earlier().some((each) => each.field === field && each.text === own);
        if (text === own || (own && shown() !== own) || wasReplaced || !isSaved) return;
        seen[key] = text;
        show({ [field]: text });
      };
      for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, catchUp);
    },
  };
}

/**
 * Moves the drafts that were written in this tab before login to the user's own drafts. Every page calls this, so
 * that the next person at this computer cannot see them.
 * @param {string} user
 */
export function claimVisitorDrafts(user) {
  let keys;
  try {
    keys = Object.keys(sessionStorage);
  } catch {
    return;
  }
  for (const key of user ? keys : []) {
    const problem = /^draft\/(.+)\/$/.exec(key)?.[1];
    if (!problem) continue;
    const [visitors, own] = [openDraft("", problem), openDraft(user, problem)];
    /** @param {string} language */
    const move = (language) => {
      const [source, older] = [visitors.sourceIn(language), own.sourceIn(language)];
      return !source.trim() || source === older || (own.setAside("source", older, language) && own.save({ source, language }));
    };
    const { language } = visitors.load();
    const isMoved =
      visitors.earlier().reverse().every(own.addEarlier) && visitors.families().every(move) && own.save({ language });
    if (isMoved) for (const name of ["draft", "earlier"]) sessionStorage.removeItem(`${name}/${problem}/`);
  }
}
