// The states that the user's own input has had. Each is kept as the request that gives it, so that one request can
// carry many strokes and still be undone one stroke at a time.

/**
 * @typedef {object} Step
 * @property {object} body
 * @property {string} [text] unknown if a later stroke was in the same request
 * @property {boolean} [isUnfinished] typed text that could not be read, which the next typed text replaces
 */

const MOST_STEPS = 200;

export function createHistory() {
  /** @type {Step[]} */
  const steps = [];
  let position = -1;

  return {
    canUndo: () => position > 0,
    canRedo: () => position + 1 < steps.length,
    /**
     * A step that changes nothing is left out, and what can be redone stays.
     * @param {Step} step
     */
    add(step) {
      const current = steps[position];
      if (step.text !== undefined && step.text === current?.text) return;
      steps.length = current?.isUnfinished && "input" in step.body ? position : position + 1;
      steps.push(step);
      if (steps.length > MOST_STEPS) steps.shift();
      position = steps.length - 1;
    },
    /**
     * The step that these moves lead to, unless it is the current one. It becomes current when `enter` is called.
     * @param {number[]} moves -1 for an undo, and 1 for a redo
     */
    after(moves) {
      const target = moves.reduce((at, move) => (steps[at + move] ? at + move : at), position);
      const step = steps[target];
      return step && target !== position ? { body: step.body, enter: () => void (position = target) } : undefined;
    },
  };
}
