/** Tells apart people who share a name, once, as a message comes in. So no screen can forget to. */

/** @import {Welcome} from "../lib/protocol.js" */

/**
 * A copy of a message in which the second Sam is "Sam (2)". To that Sam, the first is "Sam (1)".
 * @template Part
 * @param {Part} part A message, or anything in one.
 * @param {Welcome} reader
 * @returns {Part}
 */
export function labelled(part, reader) {
  const any = /** @type {any} */ (part);
  if (!any || typeof any !== "object") return part;
  if (Array.isArray(any)) return /** @type {Part} */ (any.map((each) => labelled(each, reader)));
  if (any.member && any.name) {
    const first = !!reader.namesake && !any.bot && any.name.toLowerCase() === reader.name?.toLowerCase();
    const number = any.namesake || (first ? 1 : 0);
    return number ? { ...any, name: `${any.name} (${number})`, namesake: 0 } : part;
  }
  const fields = Object.entries(any).map(([key, each]) => [key, labelled(each, reader)]);
  return /** @type {Part} */ (Object.fromEntries(fields));
}
