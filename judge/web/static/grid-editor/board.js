// One grid of a case, with its size, its tools and the items on it.
import { labelled, numberControl } from "./fields.js";
import { drawGrid, listenForStrokes } from "./grid-table.js";
import { colourOf, createTools } from "./grid-tools.js";
import { MAX_CELLS, arrowOf, firstChange, indexOf, placedItems } from "./grid.js";
import { beginStroke, erasureAt } from "./strokes.js";
import { followOverflow } from "./touch-scrolling.js";
import { find, fromTemplate, slot, wordsOf } from "../site/dom.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./grid.js").Place} Place
 * @typedef {import("./grid-table.js").Square} Square
 */

export class Board {
  element = fromTemplate("painter-board", {});
  #palette;
  #send;
  #grid;
  #chosenTool;
  #layer = 0;
  #layerField;
  #sideFields;
  /** @type {{stroke: import("./strokes.js").Stroke, end: Place, path: Place[], before: Grid} | undefined} */
  #drag;

  /**
   * @param {Grid} grid
   * @param {import("./grid.js").GridPalette} palette
   * @param {boolean} isResizable
   * @param {import("./grid.js").Send} send
   */
  constructor(grid, palette, isResizable, send) {
    this.#grid = grid;
    this.#palette = palette;
    this.#send = send;
    const words = slot(this.element, "sides");
    /** @type {("rows" | "cols" | "layers")[]} */
    const sides = !isResizable ? [] : palette.square ? ["rows", "layers"] : ["rows", "cols", "layers"];
    this.#sideFields = sides.map((side) => {
      const control = numberControl(side, palette[side], (length) => send({ action: "resize", [side]: length }));
      return { side, ...labelled(wordsOf(words, palette.square && side === "rows" ? "side" : side), control) };
    });
    const chooseLayer = (/** @type {import("./grid.js").Value} */ layer) => {
      this.#layer = Number(layer);
      this.#draw();
    };
    this.#layerField = labelled(wordsOf(words, "layer"), numberControl("layer", palette.layers, chooseLayer));
    words.append(...this.#sideFields.map(({ element }) => element), this.#layerField.element);

    const tools = slot(this.element, "tools");
    this.#chosenTool = createTools(tools, grid, palette);
    tools.addEventListener("input", (event) => {
      if (event.target instanceof HTMLInputElement && event.target.type === "radio") this.#explainTool();
    });
    this.#explainTool();
    const clear = slot(this.element, "clear");
    clear.hidden = palette.brushes.length < 2 && !palette.numbers && !palette.lists?.some(({ place }) => place);
    clear.addEventListener("click", () => send({ action: "clear" }));
    this.#listen();
  }

  /**
   * @param {Grid} grid
   * @param {Grid} [before] if it is given, the first layer that differs from it is shown
   */
  show(grid, before) {
    this.#grid = structuredClone(grid); // strokes draw on this copy
    if (this.#drag) this.#drag.before = structuredClone(grid);
    const changed = before?.cells.length === grid.cells.length ? firstChange(before.cells, grid.cells) : -1;
    if (changed >= 0) this.#layer = Math.floor(changed / (grid.rows * grid.cols));
    this.#layer = Math.min(this.#layer, grid.layers - 1);
    this.#layerField.show(this.#layer, { low: 0, high: grid.layers - 1 });
    const room = MAX_CELLS / grid.cells.length;
    for (const { side, show } of this.#sideFields) {
      const longest = Math.floor(grid[side] * (this.#palette.square && side === "rows" ? Math.sqrt(room) : room) + 1e-9);
      show(grid[side], { low: this.#palette[side].low, high: Math.min(this.#palette[side].high, longest) });
    }
    this.#draw();
  }

  #explainTool() {
    const tool = this.#chosenTool();
    const help = slot(this.element, "help");
    help.dataset.tool = tool?.kind ?? "";
    help.textContent = tool ? wordsOf(help, tool.kind === "item" ? (tool.list.place ?? "") : tool.kind) : "";
  }

  #listen() {
    const placeOf = (/** @type {Square} */ square) => ({ ...square, layer: this.#layer });
    listenForStrokes(find(this.element, "table", HTMLTableElement), {
      fingerScrolls: followOverflow(this.element),
      begin: (square) => {
        const end = placeOf(square);
        const before = this.#grid;
        this.#drag = { stroke: beginStroke(this.#chosenTool(), end, before, this.#palette), end, path: [end], before };
        this.#draw();
      },
      extend: (square) => {
        this.#drag?.path.push((this.#drag.end = placeOf(square)));
        this.#draw();
      },
      end: () => {
        const drag = this.#drag;
        this.#drag = undefined;
        const edits = drag?.stroke.edits(drag.end, drag.path) ?? [];
        if (edits.length > 0) this.#send(...edits);
      },
      cancel: () => {
        this.#grid = this.#drag?.before ?? this.#grid;
        this.#drag = undefined;
        this.#draw();
      },
      erase: (square) => this.#send(erasureAt(placeOf(square), this.#grid, this.#palette)),
      type: (square, key) => {
        const brush = this.#palette.brushes.find(({ text }) => text === key);
        if (brush) this.#send({ action: "paint", value: brush.cell, cells: [indexOf(this.#grid, placeOf(square))] });
        return brush !== undefined;
      },
    });
  }

  #draw() {
    if (this.#drag) this.#grid = structuredClone(this.#drag.before);
    const grid = this.#grid;
    this.#drag?.stroke.sketch(grid, this.#drag.end, this.#drag.path);
    const frame = slot(this.element, "frame");
    frame.style.setProperty("--rows", String(grid.rows));
    frame.style.setProperty("--cols", String(grid.cols));
    drawGrid(find(this.element, "table", HTMLTableElement), grid, this.#palette, this.#layer);
    const items = placedItems(grid, this.#palette).filter(
      ({ first, last }) => first.layer <= this.#layer && this.#layer <= last.layer,
    );
    slot(this.element, "items").replaceChildren(...items.map((item) => this.#outlineOf(item)));
  }

  /** @param {import("./grid.js").PlacedItem} placed */
  #outlineOf({ list, index, item, first, last }) {
    const outline = fromTemplate("painter-outline", { number: `${index + 1}${arrowOf(item.heading)}` });
    outline.style.gridArea = [first.row + 1, first.col + 1, last.row + 2, last.col + 2].join(" / ");
    Object.assign(outline.dataset, { place: list.place, colour: colourOf(list, this.#palette.lists ?? []) });
    return outline;
  }
}
