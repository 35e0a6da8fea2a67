/** Keeps the screen lit for someone who is only waiting or watching. A browser offers this on HTTPS and localhost. */

/** @type {Element | null} */
let watched = null;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
const removals = new MutationObserver(update);

/**
 * Holds a wake lock until `screen` leaves the page, or another is given.
 * @param {Element} screen It is on the page already.
 */
export function keepAwake(screen) {
  watched = screen;
  for (let above = screen.parentNode; above; above = above.parentNode)
    removals.observe(above, { childList: true });
  // A browser drops the lock when the page is hidden, and Safari grants one only after a tap.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, update);
  update();
}

function update() {
  if (!watched?.isConnected) {
    lock?.then((held) => held?.release());
    lock = null;
  } else if (!lock && !document.hidden && navigator.wakeLock) {
    const forget = () => {
      if (lock === asked) lock = null;
      return null;
    };
    const asked = navigator.wakeLock.request("screen").then((held) => {
      held.addEventListener("release", forget);
      return held;
    }, forget);
    lock = asked;
  }
}
