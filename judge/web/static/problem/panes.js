// The two handles that resize the statement and the editor, by pointer or by keyboard. The browser remembers the sizes.
import { byId } from "../site/dom.js";

/**
 * A handle's `aria-valuenow` is the size, which the style sheet gets as a number in a custom property.
 * @param {string} name the handle's id, and the property's name
 * @param {number} step for an arrow key
 * @param {(event: PointerEvent) => number} sizeAt
 */
function enableHandle(name, step, sizeAt) {
  const handle = byId(name);
  const usual = Number(handle.ariaValueNow);
  const [least, most] = [Number(handle.ariaValueMin), Number(handle.ariaValueMax)];

  /** @param {number} wanted */
  function resize(wanted) {
    const size = String(Math.round(Math.max(least, Math.min(most, wanted))));
    handle.ariaValueNow = size;
    byId("problem").style.setProperty(`--${name}`, size);
    try {
      localStorage.setItem(name, size);
    } catch {
      // The size then lasts only until the page is left.
    }
  }

  handle.addEventListener("pointerdown", (event) => handle.setPointerCapture(event.pointerId));
  handle.addEventListener("pointermove", (event) => handle.hasPointerCapture(event.pointerId) && resize(sizeAt(event)));
  handle.addEventListener("dblclick", () => resize(usual));
  handle.addEventListener("keydown", (event) => {
    const size = Number(handle.ariaValueNow);
    const [smaller, larger] = handle.ariaOrientation === "vertical" ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    const wanted = { [smaller]: size - step, [larger]: size + step, Home: least, End: most }[event.key];
    if (wanted === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    resize(wanted);
  });
  try {
    const stored = Number(localStorage.getItem(name));
    if (stored) resize(stored);
  } catch {
    // Storage is disabled.
  }
}

export function enablePanes() {
  // In percent of the page's width, and of the window's height.
  enableHandle("statement-width", 3, ({ clientX }) => {
    const { left, width } = byId("problem").getBoundingClientRect();
    return ((clientX - left - byId("statement-width").offsetWidth / 2) / width) * 100;
  });
  enableHandle("editor-height", 5, ({ clientY }) => {
    const { top } = byId("editor-pane").getBoundingClientRect();
    return ((clientY - top - byId("editor-height").offsetHeight / 2) / innerHeight) * 100;
  });
}
