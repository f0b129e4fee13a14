// A drag with a finger can scroll or paint, but not both. It paints a grid that fits its frame. It scrolls a larger
// grid, on which a tap still paints, unless the user chooses otherwise.
import { find, slot } from "../site/dom.js";

/**
 * @param {HTMLElement} board
 * @returns {() => boolean} whether a drag with a finger now scrolls
 */
export function followOverflow(board) {
  const frame = find(board, ".board-frame", HTMLElement);
  const choice = slot(board, "touch");
  const paints = find(choice, "input", HTMLInputElement);
  function update() {
    choice.hidden = frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight;
    frame.classList.toggle("is-scrolled-by-touch", !choice.hidden && !paints.checked);
  }
  const observer = new ResizeObserver(update);
  for (const each of [frame, slot(board, "frame")]) observer.observe(each);
  paints.addEventListener("change", update);
  return () => frame.classList.contains("is-scrolled-by-touch");
}
