// The event loop of one run. After each task it runs the ticks and then the jobs of promises, as Node does.
"use strict";

/** @typedef {{action: () => void, due: number, interval?: number}} Timer */

class EventLoop {
  /** @type {(() => void)[]} */
  ticks = [];
  /** @type {Set<Timer>} */
  timers = new Set();
  #isClosed = false;

  /**
   * @param {() => void} action
   * @param {number} delay in milliseconds
   * @param {boolean} repeats
   */
  addTimer(action, delay, repeats) {
    const timer = { action, due: performance.now() + delay, interval: repeats ? delay : undefined };
    this.timers.add(timer);
    return timer;
  }

  /** @param {() => void} action */
  addImmediate(action) {
    return this.addTimer(action, 0, false);
  }

  /** No more tasks are run. */
  close() {
    this.#isClosed = true;
  }

  /** In milliseconds. Infinity if there is none. */
  timeToNextTask() {
    return (this.#nextTimer()?.due ?? Infinity) - performance.now();
  }

  /**
   * False if there is none.
   * @param {() => void} runPromiseJobs
   */
  runNextTask(runPromiseJobs) {
    const timer = this.#nextTimer();
    if (timer === undefined) return false;
    if (timer.interval === undefined) {
      this.timers.delete(timer);
    } else {
      timer.due = performance.now() + timer.interval;
    }
    timer.action();
    do {
      while (this.ticks.length > 0) this.ticks.shift()?.();
      runPromiseJobs();
    } while (this.ticks.length > 0);
    return true;
  }

  #nextTimer() {
    let next;
    for (const timer of this.#isClosed ? [] : this.timers) {
      if (next === undefined || timer.due < next.due) next = timer;
    }
    return next;
  }
}

module.exports = { EventLoop };
