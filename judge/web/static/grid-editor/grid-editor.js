// Lets the user edit the cases of an input: their variables, grids and lists. It knows none of the problem's rules.
// Each change is given to `send` as an edit for the server, and the caller passes the result to `show`.
import { Board } from "./board.js";
import { createChooser } from "./chooser.js";
import { labelled, variableControl } from "./fields.js";
import { firstChange, labelOf } from "./grid.js";
import { createItemTable } from "./item-table.js";
import { createUndo } from "./undo.js";
import { fromTemplate, slot } from "../site/dom.js";

/**
 * @typedef {import("./grid.js").Case} Case
 * @typedef {import("./grid.js").FaultyItem} FaultyItem
 * @typedef {import("./grid.js").Palette} Palette
 * @typedef {import("./grid.js").Send} Send
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {(shown: Case, faulty?: FaultyItem, before?: Case) => void} show after an undo or a redo, it gets the
 *   case as it was `before`, and brings what changed into view
 * @typedef {{cases: (Case | string)[], palette: Palette, faulty_item?: FaultyItem | null,
 *   history?: import("./undo.js").History}} Painting
 */

/**
 * @param {Palette} palette
 * @param {Send} send
 * @returns {Part}
 */
function variablesPart({ variables }, send) {
  const element = fromTemplate("painter-variables", {});
  const fields = variables.map((variable) => {
    const control = variableControl(variable, (value) => send({ action: "set_variable", name: variable.name, value }));
    return { variable, ...labelled(labelOf(variable), control) };
  });
  element.append(...fields.map((field) => field.element));
  return { element, show: ({ values }) => fields.forEach(({ variable, show }) => show(values[variable.name] ?? "", variable)) };
}

/**
 * @param {Case} first
 * @param {Palette} palette
 * @param {Send} send
 * @returns {Part}
 */
function mainGridPart(first, palette, send) {
  const element = fromTemplate("painter-grid", { name: palette.grids.length > 0 ? palette.meaning : "" });
  const board = new Board(first, palette, true, send);
  element.append(board.element);
  return { element, show: (shown, _, before) => board.show(shown, before) };
}

/**
 * @param {import("./grid.js").OtherPalette} palette
 * @param {Send} send
 * @returns {Part}
 */
function otherGridPart(palette, send) {
  const element = fromTemplate("painter-grid", { name: palette.meaning });
  /** @type {Send} */
  const sendForCopy = (...edits) => send(...edits.map((edit) => ({ ...edit, grid: palette.name, index: chooser.index() })));
  /** @type {import("./grid.js").Grid[]} */
  let copies = [];
  const board = new Board({ rows: 0, cols: 0, layers: 0, cells: [] }, palette, palette.resizable, sendForCopy);
  const chooser = createChooser("painter-copy", palette.count, {
    choose: () => showCopy(),
    add: () => sendForCopy({ action: "add_copy" }),
    remove: () => sendForCopy({ action: "remove_copy" }),
  });
  /** @param {import("./grid.js").Grid[]} [before] */
  function showCopy(before) {
    chooser.show(copies.length, before && firstChange(before, copies));
    const copy = copies[chooser.index()];
    board.element.hidden = !copy;
    if (copy) board.show(copy, before?.[chooser.index()]);
  }
  element.append(chooser.element, board.element);
  return {
    element,
    show({ grids }, _, before) {
      copies = grids[palette.name] ?? [];
      showCopy(before?.grids[palette.name]);
    },
  };
}

/**
 * @param {Case} first
 * @param {Palette} palette
 * @param {Send} send
 * @returns {Part[]}
 */
function createParts(first, palette, send) {
  /** @type {Part[]} */
  const tables = palette.lists.map((list) => {
    const { element, show } = createItemTable(list, send);
    return { element, show: ({ lists }, faulty) => show(lists?.[list.name] ?? [], faulty) };
  });
  const grids = palette.grids.map((grid) => otherGridPart(grid, send));
  if (palette.has_grid) grids.unshift(mainGridPart(first, palette, send));
  return [variablesPart(palette, send), ...grids, ...tables];
}

/**
 * @param {HTMLElement} root
 * @param {Send} send
 */
export function createPainter(root, send) {
  /** @type {Painting | undefined} */
  let painting;
  /** @type {ReturnType<typeof createChooser> | undefined} */
  let chooser;
  /** @type {Part[] | undefined} */
  let parts;
  const undo = createUndo(root, send);

  /** @type {Send} */
  function sendForCase(...edits) {
    undo.noteEdit();
    send(...edits.map((edit) => ({ ...edit, case: chooser?.index() })));
  }

  /** @param {Painting["cases"]} [before] the cases before an undo or a redo */
  function showCase(before) {
    if (!painting) return;
    const { cases, palette, faulty_item: faulty } = painting;
    if (!chooser) {
      chooser = createChooser("painter-case", palette.cases, {
        choose: () => showCase(),
        add: () => sendForCase({ action: "add_case" }),
        remove: () => sendForCase({ action: "remove_case" }),
      });
      slot(root, "toolbar").prepend(chooser.element);
    }
    chooser.show(cases.length, before && firstChange(before, cases));
    const shown = cases[chooser.index()];
    slot(root, "too-large").hidden = typeof shown === "object";
    slot(root, "parts").hidden = typeof shown !== "object";
    if (typeof shown !== "object") return;
    if (!parts) {
      parts = createParts(shown, palette, sendForCase);
      slot(root, "parts").append(...parts.map(({ element }) => element));
      // With one grid, its sides and the variables share a line.
      const [variables, grid] = parts.map(({ element }) => element);
      if (variables && grid && palette.has_grid && palette.grids.length === 0) slot(grid, "sides").append(...variables.children);
    }
    const earlier = before?.[chooser.index()];
    const ownFault = faulty?.case === chooser.index() ? faulty : undefined;
    for (const part of parts) part.show(shown, ownFault, typeof earlier === "object" ? earlier : undefined);
  }

  return {
    /** @param {Painting} latest */
    show(latest) {
      const before = latest.history?.isRestored ? painting?.cases : undefined;
      const hadFocus = root.contains(document.activeElement);
      painting = latest;
      root.hidden = false;
      undo.show(latest.history);
      showCase(before);
      // The undo keys must still work if the control that had the focus is gone.
      const focused = document.activeElement;
      if (hadFocus && (!root.contains(focused) || focused?.closest("[hidden]"))) slot(root, "undo").focus();
    },
    hide() {
      root.hidden = true;
    },
  };
}
