// A link to a passage scrolls both sources to it, so that its two sides are level.
import { byId } from "../site/dom.js";

/** @param {string} number */
function showPassage(number) {
  for (const side of ["a", "b"]) {
    const row = byId(`${side}-${number}`).closest(".code-row");
    const listing = row?.parentElement;
    if (row && listing) listing.scrollTop += row.getBoundingClientRect().top - listing.getBoundingClientRect().top - 24;
  }
  document.querySelector(".similar-sources")?.scrollIntoView({ block: "nearest" });
}

for (const link of document.querySelectorAll("[data-passage]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    showPassage(link.getAttribute("data-passage") ?? "");
  });
}
