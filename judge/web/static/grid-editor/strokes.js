// What a stroke does with each tool. While it lasts it only changes how the grid is drawn. When it ends it gives
// edits, which the server applies by the problem's rules.
import { AXES, clamp, covers, indexOf, placedItems, pointsAt } from "./grid.js";

/**
 * @typedef {import("./grid.js").Edit} Edit
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./grid.js").GridPalette} Palette
 * @typedef {import("./grid.js").Place} Place
 * @typedef {import("./grid.js").PlacedItem} PlacedItem
 * @typedef {object} Stroke both functions get the places so far, of which `end` is the last
 * @property {(grid: Grid, end: Place, path: Place[]) => void} sketch changes a copy of the grid as it was before
 *   the stroke, to look as it probably will
 * @property {(end: Place, path: Place[]) => Edit[]} edits
 */

/** @type {Stroke} */
const NO_STROKE = { sketch() {}, edits: () => [] };

/**
 * The grid may have only one cell of these values, so the stroke moves it.
 * @param {number} brush
 * @param {import("./grid.js").Interval[]} values
 * @param {Grid} grid
 * @param {Palette} palette
 * @returns {Stroke}
 */
function uniqueStroke(brush, values, grid, palette) {
  return {
    sketch(shown, end) {
      shown.cells = shown.cells.map((cell) => (isAmong(cell, values) ? palette.plain : cell));
      shown.cells[indexOf(grid, end)] = brush;
    },
    edits: (end) => [{ action: "paint", value: brush, cells: [indexOf(grid, end)] }],
  };
}

/**
 * @param {number} cell
 * @param {import("./grid.js").Interval[]} values
 */
function isAmong(cell, values) {
  return values.some(({ low, high }) => low <= cell && cell <= high);
}

/**
 * A stroke that begins on the brush's own kind of cell erases, or moves a marker that is unique or has a shape.
 * @param {number} brush
 * @param {Place} start
 * @param {Grid} grid
 * @param {Palette} palette
 * @returns {Stroke}
 */
function brushStroke(brush, start, grid, palette) {
  const marker = palette.markers.find(({ cell }) => cell === brush);
  const isShaped = marker !== undefined && marker.rows * marker.cols > 1;
  const unique = palette.unique.filter((values) => isAmong(brush, values)).flat();
  if (unique.length > 0 && !isShaped && brush !== palette.plain) return uniqueStroke(brush, unique, grid, palette);
  const erases = grid.cells[indexOf(grid, start)] === brush && (marker || !(palette.numbers || palette.ragged));
  const value = erases ? palette.plain : brush;
  /** @type {(cell: number, path: Place[]) => Edit} */
  const paint = (cell, path) => ({ action: "paint", value: cell, cells: [...new Set(path.map((at) => indexOf(grid, at)))] });
  if (isShaped) {
    return {
      sketch() {},
      edits: (end, path) => [
        ...(erases ? [paint(value, [start])] : []),
        ...(erases && path.length === 1 ? [] : [paint(brush, [end])]),
      ],
    };
  }
  return {
    sketch({ cells, row_lengths: lengths }, _, path) {
      for (const place of path) {
        cells[indexOf(grid, place)] = value;
        if (lengths) lengths[place.row] = Math.max(lengths[place.row] ?? 0, place.col + 1);
      }
    },
    edits: (_, path) => [paint(value, path)],
  };
}

/**
 * @param {string} name
 * @returns {Stroke}
 */
function pointStroke(name) {
  return {
    sketch: (grid, end) => void Object.assign(grid.points?.[name] ?? {}, end),
    edits: (end) => [{ action: "move_point", name, first: end }],
  };
}

/**
 * @param {import("./grid.js").List} list
 * @param {Place} start
 * @param {Grid} grid
 * @returns {Stroke}
 */
function newItemStroke(list, start, grid) {
  const index = grid.lists?.[list.name]?.length ?? 0;
  if (index >= (list.count?.high ?? 0)) return NO_STROKE;
  /** @param {Place} end */
  function placeFor(end) {
    const [first, last] = [{ ...end }, { ...end }];
    for (const axis of list.place === "rectangle" ? AXES : [])
      [first[axis], last[axis]] = [Math.min(start[axis], end[axis]), Math.max(start[axis], end[axis])];
    return { first, last };
  }
  return {
    sketch: ({ lists }, end) => void lists?.[list.name]?.splice(index, 1, { values: {}, ...placeFor(end) }),
    edits: (end) => [{ action: "add_item", list: list.name, ...placeFor(end) }],
  };
}

/** @param {PlacedItem | undefined} placed */
function removalOf(placed) {
  return placed?.list.count ? [{ action: "remove_item", list: placed.list.name, index: placed.index }] : [];
}

/**
 * Nothing if the item has no heading.
 * @param {PlacedItem} placed
 */
function turnOf({ list, index, item }) {
  const field = list.fields.find(({ choices }) => choices?.[0]?.heading);
  if (!field) return undefined;
  const value = Number(item.values[field.name]);
  const values = { [field.name]: value < field.high ? value + 1 : field.low };
  return [{ action: "change_item", list: list.name, index, values }];
}

/**
 * @param {PlacedItem} held
 * @param {Place} start
 * @param {Grid} grid
 * @param {Edit[]} onClick the edits if the stroke never leaves its first cell
 * @returns {Stroke}
 */
function moveStroke(held, start, grid, onClick) {
  const lengths = { row: grid.rows, col: grid.cols, layer: grid.layers };
  /** @param {Place} end */
  function placeFor(end) {
    const [first, last] = [{ ...held.first }, { ...held.last }];
    for (const axis of AXES) {
      const shift = clamp(end[axis] - start[axis], { low: -first[axis], high: lengths[axis] - 1 - last[axis] });
      first[axis] += shift;
      last[axis] += shift;
    }
    return { first, last };
  }
  return {
    sketch: ({ lists }, end) => void Object.assign(lists?.[held.list.name]?.[held.index] ?? {}, placeFor(end)),
    edits: (end, path) =>
      path.length === 1 ? onClick : [{ action: "change_item", list: held.list.name, index: held.index, ...placeFor(end) }],
  };
}

/**
 * The items that cover a place, the one that is drawn on top first.
 * @param {Place} place
 * @param {Grid} grid
 * @param {Palette} palette
 */
function itemsAt(place, grid, palette) {
  return placedItems(grid, palette)
    .filter((each) => covers(each, place))
    .reverse();
}

/**
 * @param {import("./grid-tools.js").Tool | undefined} tool
 * @param {Place} start
 * @param {Grid} grid
 * @param {Palette} palette
 * @returns {Stroke}
 */
export function beginStroke(tool, start, grid, palette) {
  const [point] = pointsAt(grid, start).find(([, { movable }]) => movable) ?? [];
  const items = itemsAt(start, grid, palette);
  switch (tool?.kind) {
    case "brush":
      return point && !palette.numbers ? pointStroke(point) : brushStroke(tool.cell, start, grid, palette);
    case "point":
      return pointStroke(tool.name);
    case "item": {
      const own = items.find(({ list }) => list.name === tool.list.name && list.place === "cell");
      return own ? moveStroke(own, start, grid, turnOf(own) ?? removalOf(own)) : newItemStroke(tool.list, start, grid);
    }
    case "move":
      return items[0] ? moveStroke(items[0], start, grid, turnOf(items[0]) ?? []) : point ? pointStroke(point) : NO_STROKE;
    case "remove":
      return { sketch() {}, edits: () => removalOf(items[0]) };
    case "row":
      return { sketch() {}, edits: (end) => [{ action: "end_row", last: end }] };
    default:
      return NO_STROKE;
  }
}

/**
 * Removes the top item at a place or, if there is none, makes the cell plain. In ragged rows, it cuts the row there.
 * @param {Place} place
 * @param {Grid} grid
 * @param {Palette} palette
 * @returns {Edit}
 */
export function erasureAt(place, grid, palette) {
  if (palette.ragged) {
    const length = Math.min(place.col, grid.row_lengths?.[place.row] ?? 0);
    return { action: "end_row", last: { ...place, col: Math.max(length - 1, 0) } };
  }
  const [removal] = removalOf(itemsAt(place, grid, palette)[0]);
  return removal ?? { action: "paint", value: palette.plain, cells: [indexOf(grid, place)] };
}
