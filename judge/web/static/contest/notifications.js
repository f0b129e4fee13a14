// Shows a contest's announcements and answers as notifications. The browser stores the time of the last one that
// was read, so one that arrives between two page loads is not missed.
//
// Any page may be on a projector. So the text of a private answer is shown only on a page that has
// `data-shows-private`, and other pages only say that there is one.
import { api } from "../site/api.js";
import { byId, fromTemplate, slot, wordsOf } from "../site/dom.js";
import { typesetMath } from "../site/math.js";

/**
 * @typedef {object} Answered
 * @property {number} id
 * @property {string | null} label
 * @property {string | null} question
 * @property {string} answer
 * @property {string | null} html of an announcement
 * @property {boolean} corrected
 * @property {boolean} public
 * @property {boolean} own
 * @property {string} answered_at in UTC, so that it sorts as text
 */

const MAX_SHOWN = 3;

/** @param {Answered} item */
function cardFor(item) {
  const isWithheld = !item.public && !document.querySelector("[data-shows-private]");
  const texts = { label: item.label ?? "", question: item.question ?? "", answer: item.answer };
  const card = fromTemplate("notification", isWithheld ? {} : texts);
  const [heading, answer] = [slot(card, "heading"), slot(card, "answer")];
  heading.textContent = wordsOf(heading, item.question ? "answer" : item.corrected ? "correction" : "announcement");
  if (isWithheld) answer.textContent = wordsOf(heading, "private");
  if (item.html !== null) {
    answer.innerHTML = item.html.trim(); // the server has escaped it
    answer.classList.add("markdown");
  }
  card.id = `notification-${item.id}`;
  return card;
}

/**
 * @param {string} contest
 * @param {string} user
 */
export function createNotifications(contest, user) {
  const key = `news/${contest}/${user}`;
  const tray = byId("notifications");
  const title = document.title;
  let fetchedUpTo = readUpTo();
  let fetchedCount = "";

  // If storage is full or disabled, the notifications are shown again on each page.
  function readUpTo() {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  function noteWhatIsUnread() {
    // The user may have scrolled past the notifications.
    document.title = tray.childElementCount === 0 ? title : `(${tray.childElementCount}) ${title}`;
    try {
      if (tray.childElementCount === 0 && fetchedUpTo > readUpTo()) localStorage.setItem(key, fetchedUpTo);
    } catch {
      // as above
    }
  }

  /** @param {Answered} item */
  function popUp(item) {
    const card = cardFor(item);
    slot(card, "dismiss").addEventListener("click", () => {
      card.remove();
      noteWhatIsUnread();
    });
    tray.prepend(card);
    tray.children[MAX_SHOWN]?.remove();
  }

  return {
    /**
     * @param {DOMStringMap} state when the last answer was given, and how many clarifications there are
     * @param {boolean} isPageLoad if true, those that the page itself shows count as read
     */
    async catchUp({ answered = "", clarifications: count = "" }, isPageLoad) {
      const mayBeWithdrawn = tray.childElementCount > 0 && count !== fetchedCount;
      if (answered <= fetchedUpTo && !mayBeWithdrawn) return;
      /** @type {{clarifications: Answered[]}} */
      const { clarifications } = await api("GET", `/contests/${contest}/clarifications`);
      fetchedCount = count;
      // Remove those that have changed, or that are no longer public.
      const unchanged = clarifications.filter((item) => item.answer && item.answered_at <= fetchedUpTo);
      for (const card of [...tray.children]) {
        if (!unchanged.some(({ id }) => card.id === `notification-${id}`)) card.remove();
      }
      const unread = clarifications.filter((item) => item.answer && item.answered_at > fetchedUpTo).reverse();
      for (const item of unread) {
        const isOnPage = isPageLoad && document.getElementById(`clarification-${item.id}`)?.offsetParent;
        // An organiser can also read the private answers of others.
        if ((item.public || item.own) && !isOnPage) popUp(item);
        fetchedUpTo = item.answered_at;
      }
      noteWhatIsUnread();
      typesetMath();
    },
  };
}
