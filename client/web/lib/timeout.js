/**
 * A signal that aborts after a while, like `AbortSignal.timeout`, which Safari has only from 16.
 * @param {number} milliseconds
 */
export function timeoutSignal(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
