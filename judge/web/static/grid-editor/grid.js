// A painted case, its palette and an edit of it, as POST /api/v1/problems/ID/grid has them.

/**
 * @typedef {{low: number, high: number}} Interval
 * @typedef {number | string} Value a number that JavaScript cannot hold exactly is a text
 * @typedef {{row: number, col: number, layer: number}} Place
 * @typedef {{first: Place, last: Place}} Rectangle
 * @typedef {Place & {meaning: string, movable: boolean, heading?: string}} Point
 * @typedef {Partial<Rectangle> & {values: Record<string, Value>, heading?: string}} Item
 * @typedef {{rows: number, cols: number, layers: number}} Shape
 * @typedef {Shape & {cells: number[], row_lengths?: number[], points?: Record<string, Point>, lists?: Record<string, Item[]>}} Grid
 * @typedef {Grid & {values: Record<string, Value>, grids: Record<string, Grid[]>}} Case
 *
 * @typedef {{cell: number, text: string, meaning: string, solid: boolean}} Brush
 * @typedef {{value: number, text: string, meaning?: string, heading?: string}} Choice
 * @typedef {Interval & {name: string, meaning: string, choices?: Choice[]}} Variable
 * @typedef {object} List
 * @property {string} name
 * @property {string} meaning
 * @property {Interval | null} count null if items cannot be added or removed
 * @property {Variable[]} fields
 * @property {"cell" | "rectangle" | null} place
 * @typedef {object} GridPalette
 * @property {string} name
 * @property {string} meaning
 * @property {number} plain
 * @property {Interval | null} numbers
 * @property {boolean} square
 * @property {Interval} rows
 * @property {Interval} cols
 * @property {Interval} layers
 * @property {Brush[]} brushes
 * @property {(Brush & {rows: number, cols: number})[]} markers
 * @property {Interval[][]} unique sets of cell values; a grid may have only one cell or marker of each set
 * @property {boolean} [ragged]
 * @property {List[]} [lists]
 * @typedef {GridPalette & {count: Interval | null, resizable: boolean}} OtherPalette
 * @typedef {GridPalette & {has_grid: boolean, variables: Variable[], lists: List[], grids: OtherPalette[], cases: Interval}} Palette
 *
 * @typedef {{action: string} & Record<string, unknown>} Edit
 * @typedef {(...edits: Edit[]) => void} Send the edits of one call are undone together
 * @typedef {{case: number, list: string, index: number, field?: string}} FaultyItem
 * @typedef {Rectangle & {list: List, index: number, item: Item}} PlacedItem
 */

export const MAX_CELLS = 2500;
/** @type {(keyof Place)[]} */
export const AXES = ["row", "col", "layer"];

/** @type {Record<string, string>} */
const ARROWS = {
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  "up-left": "↖",
  "up-right": "↗",
  "down-left": "↙",
  "down-right": "↘",
};

/** @param {string | undefined} heading */
export function arrowOf(heading) {
  return ARROWS[heading ?? ""] ?? "";
}

/**
 * @param {number} value
 * @param {Interval} interval
 */
export function clamp(value, { low, high }) {
  return Math.max(low, Math.min(high, value));
}

/**
 * The index of the first member that differs, or -1.
 * @param {unknown[]} before
 * @param {unknown[]} after
 */
export function firstChange(before, after) {
  const longer = before.length > after.length ? before : after;
  return longer.findIndex((_, index) => JSON.stringify(before[index]) !== JSON.stringify(after[index]));
}

/** @param {{name: string, meaning: string}} named */
export function labelOf({ name, meaning }) {
  return meaning === name ? name : `${name}: ${meaning}`;
}

/**
 * @param {Shape} shape
 * @param {Place} place
 */
export function indexOf({ rows, cols }, { row, col, layer }) {
  return (layer * rows + row) * cols + col;
}

/**
 * @param {Grid} grid
 * @param {Place} place
 */
export function pointsAt(grid, place) {
  return Object.entries(grid.points ?? {}).filter(([, point]) => indexOf(grid, point) === indexOf(grid, place));
}

/**
 * The items that are on the grid, in the order in which they are drawn.
 * @param {Grid} grid
 * @param {GridPalette} palette
 * @returns {PlacedItem[]}
 */
export function placedItems(grid, palette) {
  return (palette.lists ?? []).flatMap((list) =>
    (grid.lists?.[list.name] ?? []).flatMap((item, index) =>
      item.first && item.last ? [{ list, index, item, first: item.first, last: item.last }] : [],
    ),
  );
}

/**
 * @param {Rectangle} rectangle
 * @param {Place} place
 */
export function covers({ first, last }, place) {
  return AXES.every((axis) => first[axis] <= place[axis] && place[axis] <= last[axis]);
}
