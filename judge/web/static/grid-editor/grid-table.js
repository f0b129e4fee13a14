// Draws one layer of a grid as a table, and turns mouse, touch and keyboard events on it into strokes.
import { arrowOf, clamp, covers, indexOf, placedItems, pointsAt } from "./grid.js";

/**
 * @typedef {import("./grid.js").GridPalette} Palette
 * @typedef {{row: number, col: number}} Square
 * @typedef {object} Strokes
 * @property {(at: Square) => void} begin
 * @property {(at: Square) => void} extend
 * @property {() => void} end
 * @property {() => void} cancel ends the stroke with no effect
 * @property {() => boolean} fingerScrolls whether a drag with a finger or a pen is left to the browser
 * @property {(at: Square) => void} erase
 * @property {(at: Square, key: string) => boolean} type false if the key means nothing
 */

const TONES = 6;
/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @param {number} cell
 * @param {Palette} palette
 */
export function toneOf(cell, palette) {
  const brush = brushOf(cell, palette);
  if (!brush) return "number";
  if (brush.solid) return "solid";
  return cell === palette.plain ? "plain" : String(Math.abs(cell) % TONES);
}

/**
 * @param {number} cell
 * @param {Palette} palette
 */
function brushOf(cell, palette) {
  return palette.brushes[cell] ?? palette.markers.find((each) => each.cell === cell);
}

/** @param {string} name */
export function pinOf(name) {
  return name.charAt(0).toUpperCase();
}

/**
 * @param {HTMLTableElement} table
 * @param {EventTarget | null} target
 * @returns {Square | undefined}
 */
function squareOf(table, target) {
  if (!(target instanceof HTMLTableCellElement) || !table.contains(target)) return undefined;
  return { row: target.closest("tr")?.rowIndex ?? 0, col: target.cellIndex };
}

/**
 * @param {HTMLTableElement} table
 * @param {Square} square
 */
function focusOn(table, { row, col }) {
  const cells = table.rows[clamp(row, { low: 0, high: table.rows.length - 1 })]?.cells;
  const cell = cells?.[clamp(col, { low: 0, high: cells.length - 1 })];
  if (!cell) return;
  table.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  cell.tabIndex = 0;
  cell.focus();
}

/**
 * A quick drag skips squares, so those in between are filled in.
 * @param {Square} from
 * @param {Square} to
 */
function squaresAfter(from, to) {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / length),
    col: Math.round(from.col + ((to.col - from.col) * (step + 1)) / length),
  }));
}

/**
 * @param {HTMLTableElement} table
 * @param {Strokes} strokes
 */
function listenToPointer(table, strokes) {
  /** @type {Square | undefined} */
  let last;
  /** @type {Square | undefined} where a finger went down that may go on to scroll */
  let touched;
  table.addEventListener("pointerdown", (event) => {
    const square = squareOf(table, event.target);
    if (!square || event.button !== 0 || !event.isPrimary) return;
    touched = event.pointerType !== "mouse" && strokes.fingerScrolls() ? square : undefined;
    if (touched) return;
    table.setPointerCapture(event.pointerId);
    focusOn(table, square);
    strokes.begin((last = square));
  });
  table.addEventListener("pointermove", (event) => {
    const square = last && event.isPrimary && squareOf(table, document.elementFromPoint(event.clientX, event.clientY));
    if (!last || !square) return;
    for (const each of squaresAfter(last, square)) strokes.extend(each);
    focusOn(table, (last = square)); // the keyboard continues from where the stroke ends
  });
  // The browser sends no click after a touch that scrolled, or that stopped the scrolling.
  table.addEventListener("click", () => {
    if (!touched) return;
    focusOn(table, touched);
    strokes.begin(touched);
    strokes.end();
    touched = undefined;
  });
  // The browser has taken over, as it does when a second finger comes down to zoom.
  table.addEventListener("pointercancel", () => {
    if (last) strokes.cancel();
    last = touched = undefined;
  });
  table.addEventListener("lostpointercapture", (event) => {
    if (!last || event.target !== table) return;
    last = undefined;
    strokes.end();
  });
}

/**
 * Moving with Shift held down is a drag, which ends when Shift is released.
 * @param {HTMLTableElement} table
 * @param {Strokes} strokes
 */
function listenToKeyboard(table, strokes) {
  let isDragging = false;
  function endDrag() {
    if (isDragging) strokes.end();
    isDragging = false;
  }
  table.addEventListener("keyup", (event) => event.shiftKey || endDrag());
  table.addEventListener("focusout", (event) => squareOf(table, event.relatedTarget) || endDrag());
  table.addEventListener("keydown", (event) => {
    const square = squareOf(table, event.target);
    const move = MOVES[event.key];
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!move || !event.shiftKey) endDrag();
    if (move) {
      if (event.shiftKey && !isDragging) strokes.begin(square);
      isDragging = event.shiftKey;
      focusOn(table, { row: square.row + move[0], col: square.col + move[1] });
      const reached = squareOf(table, document.activeElement) ?? square;
      if (isDragging) for (const each of squaresAfter(square, reached)) strokes.extend(each);
    } else if (event.key === " " || event.key === "Enter") {
      strokes.begin(square);
      strokes.end();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      strokes.erase(square);
    } else if (strokes.type(square, event.key)) {
      focusOn(table, { row: square.row, col: square.col + 1 });
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * @param {HTMLTableElement} table
 * @param {Strokes} strokes
 */
export function listenForStrokes(table, strokes) {
  listenToPointer(table, strokes);
  listenToKeyboard(table, strokes);
}

/**
 * @param {HTMLTableElement} table
 * @param {import("./grid.js").Shape} shape
 */
function layOut(table, { rows, cols }) {
  if (table.rows.length === rows && table.rows[0]?.cells.length === cols) return;
  const focused = squareOf(table, document.activeElement);
  table.replaceChildren();
  for (let row = 0; row < rows; ++row) {
    const line = table.insertRow();
    for (let col = 0; col < cols; ++col) line.insertCell().tabIndex = row + col === 0 ? 0 : -1;
  }
  if (focused) focusOn(table, focused);
}

/**
 * Cells are changed in place, so that the keyboard's focus stays.
 * @param {HTMLTableElement} table
 * @param {import("./grid.js").Grid} grid
 * @param {Palette} palette
 * @param {number} layer
 */
export function drawGrid(table, grid, palette, layer) {
  layOut(table, grid);
  const least = Math.min(...grid.cells);
  const spread = Math.max(...grid.cells) - least || 1;
  const items = placedItems(grid, palette);
  for (const line of table.rows) {
    for (const element of line.cells) {
      const place = { row: line.rowIndex, col: element.cellIndex, layer };
      const isAbsent = place.col >= (grid.row_lengths?.[place.row] ?? grid.cols);
      const cell = grid.cells[indexOf(grid, place)] ?? palette.plain;
      const brush = brushOf(cell, palette);
      const points = pointsAt(grid, place);
      const label = [
        isAbsent ? table.dataset.absent : (brush?.meaning ?? cell),
        ...points.map(([, point]) => point.meaning + arrowOf(point.heading)),
        ...items.filter((each) => covers(each, place)).map(({ list, index }) => `${list.meaning} ${index + 1}`),
      ].join(", ");
      if (!brush) element.style.setProperty("--shade", String((cell - least) / spread));
      if (element.ariaLabel === label && element.dataset.cell === String(cell)) continue;
      element.ariaLabel = label;
      element.textContent = isAbsent ? "" : (brush?.text ?? String(cell));
      Object.assign(element.dataset, {
        cell,
        tone: isAbsent ? "absent" : toneOf(cell, palette),
        pins: points.map(([name, point]) => pinOf(name) + arrowOf(point.heading)).join(""),
      });
    }
  }
}
