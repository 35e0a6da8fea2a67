/** The method `own`, in which the server knows no code. Its name holds its options. */

/** @param {string | null | undefined} method */
export function hasCode(method) {
  return method?.split(",")[0] !== "own";
}
