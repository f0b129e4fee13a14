// The keys for undo and redo.

/**
 * With a Korean keyboard layout the key's text is no Latin letter, so its position decides.
 * @param {KeyboardEvent} event
 */
export function historyActionOf(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const code = /^[ -~]$/.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (code === "KeyZ") return event.shiftKey ? "redo" : "undo";
  return code === "KeyY" && event.ctrlKey ? "redo" : undefined;
}
