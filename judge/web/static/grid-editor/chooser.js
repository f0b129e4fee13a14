// Chooses one of an input's cases, or one of the copies of a grid, and adds and removes them.
import { labelled, numberControl, switchableButton } from "./fields.js";
import { fromTemplate, slot, wordsOf } from "../site/dom.js";

/**
 * @param {string} template
 * @param {import("./grid.js").Interval | null} allowed null if the number cannot be changed here
 * @param {{choose: () => void, add: () => void, remove: () => void}} listener
 */
export function createChooser(template, allowed, listener) {
  const element = fromTemplate(template, {});
  const isAdjustable = allowed !== null && allowed.low < allowed.high;
  let [index, count] = [0, 0];
  const number = labelled(
    "",
    numberControl(template, { low: 1, high: 1 }, (value) => {
      index = Number(value) - 1;
      listener.choose();
    }),
  );
  element.prepend(number.element);
  const enableAdd = switchableButton(slot(element, "add"), () => {
    listener.add();
    index = count;
  });
  const enableRemove = switchableButton(slot(element, "remove"), listener.remove);
  slot(element, "add").hidden = slot(element, "remove").hidden = !isAdjustable;
  return {
    element,
    index: () => index,
    /**
     * @param {number} newCount
     * @param {number} wanted the index to choose, or -1 to keep the choice
     */
    show(newCount, wanted = -1) {
      count = newCount;
      index = Math.max(Math.min(wanted < 0 ? index : wanted, count - 1), 0);
      number.show(index + 1, { low: 1, high: Math.max(count, 1) }, wordsOf(element, "label", { count }));
      enableAdd(count < (allowed?.high ?? 0));
      enableRemove(count > (allowed?.low ?? count));
      element.hidden = !isAdjustable && count < 2;
    },
  };
}
