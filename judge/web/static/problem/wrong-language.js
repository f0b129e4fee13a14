// Says when the code is not in the chosen language, before a compiler says so with errors that do not help.
import { byId, slot, wordsOf } from "../site/dom.js";

const TYPING_PAUSE_MS = 500;

/**
 * @param {ReturnType<typeof import("./solution.js").createSolution>} solution
 * @returns {(retry: () => void) => boolean} whether the code may be sent. If not, the user is asked, and `retry` is
 *   called once they have answered
 */
export function watchLanguage(solution) {
  const notice = byId("wrong-language");
  /** @type {(() => void) | undefined} */
  let waiting;
  /** The pair of languages for which the user has said that the chosen one is right. */
  let dismissed = "";
  let typingTimer = 0;
  const pair = () => `${solution.language()} ${solution.otherLanguage()}`;

  function update() {
    clearTimeout(typingTimer);
    const other = solution.otherLanguage();
    notice.hidden = !other || pair() === dismissed;
    if (!other || notice.hidden) return;
    const names = { found: solution.nameOf(other), chosen: solution.nameOf(solution.language()) };
    for (const part of ["text", "switch", "keep"]) {
      const words = wordsOf(notice, part, names);
      if (slot(notice, part).textContent !== words) slot(notice, part).textContent = words; // a screen reader reads each
    }
  }

  /** @param {() => void} choose */
  function answer(choose) {
    const retry = waiting;
    choose();
    update();
    byId("language").focus();
    if (notice.hidden) retry?.();
    waiting = undefined;
  }

  slot(notice, "switch").addEventListener("click", () =>
    answer(() => solution.moveTo(solution.otherLanguage() ?? solution.language())),
  );
  slot(notice, "keep").addEventListener("click", () => answer(() => (dismissed = pair())));
  solution.onChange(() => {
    waiting = undefined;
    clearTimeout(typingTimer);
    typingTimer = setTimeout(update, notice.hidden ? TYPING_PAUSE_MS : 0);
  });
  update();

  return (retry) => {
    update();
    if (notice.hidden) return true;
    waiting = retry;
    slot(notice, "switch").focus();
    return false;
  };
}
