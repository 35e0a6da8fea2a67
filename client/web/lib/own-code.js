/** The method `own`, in which the server knows no code. Its name holds its options. */

/** @param {string | null | undefined} method */
export function hasCode(method) {
  return method?.split(",")[0] !== "own";
}

/** @param {string} method A form of `own`. */
export function ownOptions(method) {
  return { hand: /hand=(\d)/.exec(method)?.[1] ?? "5", down: method.includes("down=yes") };
}

/** @param {ReturnType<typeof ownOptions>} options */
export function ownMethod({ hand, down }) {
  return `own,hand=${hand},down=${down ? "yes" : "no"}`;
}
