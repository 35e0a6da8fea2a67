/**
 * Makes the browser's Back close the topmost dialog, or a screen that stands in front of another as a dialog does.
 *
 * The first dialog adds a spare entry to the history, at the same address, for Back to use up. A dialog that is
 * closed some other way leaves the entry for the next one, since going back would cancel a link that was
 * followed meanwhile. Back from the spare entry with nothing open goes one further.
 */

/** @typedef {() => {close(): void}[]} ListOpen */

/** @type {string | null} The address of the spare entry, while it is the current one. */
let spare = currentSpare();
/** @type {ListOpen[]} */
const lists = [];

/** Call as a dialog opens. */
export function catchBack() {
  if (currentSpare()) return;
  history.scrollRestoration = "manual";
  history.pushState({ ...history.state, spare: true }, "");
  spare = location.href;
}

/** @param {ListOpen} listOpen What is open, with the topmost last. */
export function closeOnBack(listOpen) {
  lists.push(listOpen);
  addEventListener("popstate", onPopState);
}

function onPopState() {
  const usedUp = spare === location.href && !currentSpare();
  spare = currentSpare();
  if (!usedUp) return;
  const open = lists.flatMap((listOpen) => listOpen());
  if (!open.length) return history.back();
  open.pop()?.close();
  if (open.length) catchBack();
}

function currentSpare() {
  return history.state?.spare ? location.href : null;
}
