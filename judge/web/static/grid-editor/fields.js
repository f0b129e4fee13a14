// Controls for one value. The server may correct what the user chose, so each shows a value only when told to.
import { arrowOf, clamp } from "./grid.js";
import { historyActionOf } from "./history-keys.js";
import { fromTemplate, slot } from "../site/dom.js";

/**
 * @typedef {import("./grid.js").Interval} Interval
 * @typedef {import("./grid.js").Value} Value
 * @typedef {{element: HTMLElement, show: (value: Value, range?: Interval) => void}} Control
 */

/**
 * It only ever gives a whole number in its range.
 * @param {string} name
 * @param {Interval} range
 * @param {(value: Value) => void} onChange
 * @returns {Control}
 */
export function numberControl(name, range, onChange) {
  const input = Object.assign(document.createElement("input"), { type: "number", name, step: 1 });
  let isBeingTyped = false;
  let shown = "";
  input.addEventListener("input", () => (isBeingTyped = true));
  // Until the number is entered, the undo keys are for its digits.
  input.addEventListener("keydown", (event) => {
    if (isBeingTyped && input.value !== shown && historyActionOf(event)) event.stopPropagation();
    else if (historyActionOf(event)) isBeingTyped = false;
  });
  input.addEventListener("change", () => {
    isBeingTyped = false;
    const number = input.valueAsNumber;
    const allowed = clamp(Math.round(number), range);
    // The digits are sent as they were typed, since there may be too many for a JavaScript number.
    if (!Number.isFinite(number)) input.value = shown;
    else if (allowed !== number || !/^-?\d+$/.test(input.value)) input.value = BigInt(allowed).toString();
    if (input.value !== shown) onChange((shown = input.value));
  });
  return {
    element: input,
    show(value, newRange = range) {
      range = newRange;
      Object.assign(input, { min: range.low, max: range.high });
      input.style.setProperty("--digits", String(Math.max(String(range.low).length, String(range.high).length)));
      shown = String(value);
      if (!isBeingTyped) input.value = shown;
    },
  };
}

/**
 * A list of choices if the variable or field has words or is a heading, and otherwise a number.
 * @param {import("./grid.js").Variable} variable
 * @param {(value: Value) => void} onChange
 * @returns {Control}
 */
export function variableControl(variable, onChange) {
  if (!variable.choices) return numberControl(variable.name, variable, onChange);
  const select = Object.assign(document.createElement("select"), { name: variable.name });
  for (const { value, text, meaning, heading } of variable.choices)
    select.add(new Option([text, arrowOf(heading), meaning && `(${meaning})`].filter(Boolean).join(" "), String(value)));
  select.addEventListener("change", () => onChange(select.value));
  return { element: select, show: (value) => void (select.value = String(value)) };
}

/**
 * The control under a label. It is hidden while its range leaves no choice.
 * @param {string} label
 * @param {Control} control
 */
export function labelled(label, control) {
  const element = fromTemplate("painter-field", { name: label });
  element.append(control.element);
  return {
    element,
    /**
     * @param {Value} value
     * @param {Interval} range
     */
    show(value, range, newLabel = label) {
      slot(element, "name").textContent = newLabel;
      element.hidden = range.low === range.high;
      control.show(value, range);
    },
  };
}

/**
 * A disabled button would drop the keyboard's focus, so this one only ignores clicks.
 * @param {HTMLElement} button
 * @param {() => void} onClick
 * @returns {(isEnabled: boolean) => void}
 */
export function switchableButton(button, onClick) {
  button.addEventListener("click", () => button.ariaDisabled === "true" || onClick());
  return (isEnabled) => void (button.ariaDisabled = String(!isEnabled));
}
