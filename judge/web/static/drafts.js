// What a user was working on, kept in the browser for each problem. Storage may be full or switched off, and
// the page works without it.

/** @typedef {{source?: string, language?: string, input?: string}} Draft */

/**
 * @param {string} key
 * @returns {Draft}
 */
function read(key) {
  try {
    const stored = Object.entries(JSON.parse(localStorage.getItem(key) ?? "{}"));
    return Object.fromEntries(stored.filter(([, value]) => typeof value === "string"));
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
function write(key, draft) {
  try {
    localStorage.setItem(key, JSON.stringify(draft));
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
  const key = `draft/${problem}/${user}`;
  const visitors = `draft/${problem}/`;
  const usual = `usual/${user}`;
  // Code that was written before logging in comes along.
  if (user && !read(key).source && read(visitors).source && write(key, read(visitors))) write(visitors, {});
  return {
    /** @returns {Draft} */
    load: () => ({ ...read(usual), ...read(key) }),
    /** @param {Draft} changes */
    save(changes) {
      write(key, { ...read(key), ...changes });
      if (changes.language) write(usual, { language: changes.language });
    },
  };
}
