// Shows each comment under its line of the source. A click on a line's number starts a comment on that line.
import { find } from "../site/dom.js";

/** @param {CodeMirrorEditor} listing */
export function showComments(listing) {
  for (const comment of document.querySelectorAll("[data-comment-line]")) {
    const note = document.createElement("p");
    note.className = "line-comment";
    note.ariaHidden = "true"; // the list below has the same text
    note.append(find(comment, "b", HTMLElement).cloneNode(true), " ", find(comment, ".comment-text", HTMLElement).innerText);
    listing.addLineWidget(Number(comment.getAttribute("data-comment-line")) - 1, note, { noHScroll: true });
  }
  if (!document.getElementById("comment-form")) return;
  listing.getWrapperElement().classList.add("takes-comments");
  listing.on("gutterClick", (_, line) => {
    find(document, "#comment-line", HTMLInputElement).value = String(line + 1);
    // CodeMirror takes the focus after this handler returns.
    setTimeout(() => find(document, "#comment-text", HTMLTextAreaElement).focus());
  });
}
