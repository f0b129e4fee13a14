// Picks the problems of a contest or a homework, in order. The text field of their ids holds the choice, and the user can
// also type in it. In a homework an id may have its points after it, as in "ripening=200".
import { byId, find, fromTemplate, slot } from "../site/dom.js";

const field = find(document, "#problems", HTMLInputElement);
const filter = find(document, "#pick-filter", HTMLInputElement);
const boxes = [...byId("pickable").querySelectorAll("input")];

function chosenIds() {
  return field.value.split(/[\s,]+/).filter(Boolean);
}

/** @param {string} entry */
function withoutPoints(entry) {
  return entry.split("=")[0];
}

/**
 * The list is not drawn again, so that the input keeps the focus.
 * @param {HTMLInputElement} input
 * @param {number} place
 */
function linkPoints(input, place) {
  input.value = chosenIds()[place].split("=")[1] ?? "";
  input.addEventListener("input", () => {
    const ids = chosenIds();
    ids[place] = withoutPoints(ids[place]) + (input.value && `=${input.value}`);
    field.value = ids.join(", ");
  });
}

/** @param {string[]} ids */
function choose(ids) {
  field.value = ids.join(", ");
  show();
}

/**
 * @param {number} from
 * @param {number} by
 * @param {string} button the slot of the button that keeps the focus
 */
function move(from, by, button) {
  const ids = chosenIds();
  const to = Math.max(0, Math.min(ids.length - 1, from + by));
  ids.splice(to, 0, ...ids.splice(from, 1));
  choose(ids);
  slot(byId("picked").children[to], button).focus();
}

function show() {
  const ids = chosenIds().map(withoutPoints);
  for (const box of boxes) box.checked = ids.includes(box.value);
  const items = ids.map((id, place) => {
    const item = fromTemplate("picked-problem", { title: boxes.find((box) => box.value === id)?.dataset.title ?? id });
    for (const input of item.querySelectorAll("input")) linkPoints(input, place);
    slot(item, "earlier").addEventListener("click", () => move(place, -1, "earlier"));
    slot(item, "later").addEventListener("click", () => move(place, 1, "later"));
    slot(item, "remove").addEventListener("click", () => {
      choose(chosenIds().filter((_, index) => index !== place));
      filter.focus({ preventScroll: true });
    });
    return item;
  });
  byId("picked").replaceChildren(...items);
}

function applyFilter() {
  const wanted = filter.value
    .toLowerCase()
    .replace(/\bboj|백준/, "baekjoon ")
    .replace(/#|(?<=\d)\s*번/g, " ")
    .split(/\s+/);
  for (const item of byId("pickable").querySelectorAll("li"))
    item.hidden = !wanted.every((word) => item.dataset.words?.toLowerCase().includes(word));
}

export function enablePicker() {
  for (const box of boxes) {
    box.addEventListener("change", () => {
      const others = chosenIds().filter((id) => withoutPoints(id) !== box.value);
      choose(box.checked ? [...others, box.value] : others);
    });
  }
  field.addEventListener("input", show);
  filter.addEventListener("input", applyFilter);
  // Enter selects the first match instead of submitting the unfinished form.
  filter.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    boxes.find((box) => !box.checked && !box.closest("[hidden]"))?.click();
    filter.select();
  });
  addEventListener("pageshow", show); // the browser may have restored what was typed
  show();
}
