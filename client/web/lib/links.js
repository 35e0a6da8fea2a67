/** Reads invitations as people and chat apps write them. `client/links.py` reads them alike. No DOM. */

/**
 * @typedef {object} Link
 * @property {string} room
 * @property {boolean} stage
 * @property {Record<string, string>} query Only what the page knows of, so no tracking parameter.
 * @property {{token: string, name: string} | null} seat From "Move my seat". The token is a one-time ticket.
 * @property {string | null} secret From a partner's link.
 */

const LETTER = "[BCDFGHJKMNPQRSTVWXZ]";
const GAP = "[ \\p{Cf}\\u2010-\\u2015-]?";
/** A whole code, or else the word that stands in its place, for the server to refuse. */
const CODE = new RegExp(`^(?:(?:${LETTER}${GAP}){4}${LETTER}(?!-?[a-z0-9])|[\\p{L}\\p{N}-]+)`, "iu");
const PARAMETER = /[?&;](role|lang|second)=([a-z]+(?:-[a-z0-9]+)*)/gi;
const LONGEST_TYPED_CODE = 8;

/**
 * The invitation in some text, which may be a bare code. Null if it names no room, or more than one.
 * @param {string} text
 */
export function findLink(text) {
  const tails = (/\/r\//i.test(text) ? text : decoded(text)).split(/\/r\//i).slice(1);
  const links = (tails.length ? tails : bareCodes(text)).map(readLink).filter((link) => !!link);
  return new Set(links.map(({ room }) => room)).size === 1 ? links[0] : null;
}

/**
 * @param {string} written What follows `/r/`, with whatever clings to it.
 * @returns {Link | null}
 */
export function readLink(written) {
  const text = decoded(written).normalize("NFKC");
  const [code = ""] = CODE.exec(text) ?? [];
  const room = lettersOf(code);
  const [rest] = text.slice(code.length).split(/\s/);
  const parameters = [...rest.matchAll(PARAMETER)].reverse();
  const query = Object.fromEntries(parameters.map(([, name, value]) => [name.toLowerCase(), value]));
  if (query.role) query.role = query.role.toLowerCase();
  const token = /#seat=([a-z0-9]+(?:\.[a-z0-9-]*[a-z0-9])?)/i.exec(rest)?.[1];
  const name = decoded(/[&;]name=([\w%+.*-]*[\w*])/.exec(written)?.[1].replace(/\+/g, " ") ?? "");
  const secret = /[#&;]secret=([\w-]*[a-z0-9])/i.exec(rest)?.[1] ?? null;
  const stage = /^\/stage(?![a-z0-9])/i.test(rest);
  return room ? { room, stage, query, seat: token ? { token, name } : null, secret } : null;
}

/** @param {Link} link */
export function roleIn({ query: { role } }) {
  return role === "magician" || role === "assistant" ? role : "audience";
}

/**
 * What `peek` and `join` take from a link.
 * @param {Link} link
 * @returns {{room: string, role: ReturnType<typeof roleIn>, secret?: string}}
 */
export function admissionBy(link) {
  return { room: link.room, role: roleIn(link), secret: link.secret ?? undefined };
}

/**
 * A link in its proper form, relative to the front page. It is for the address bar, so it has no secret.
 * @param {Link} link
 */
export function pathOf({ room, stage, query, seat }) {
  const search = `${new URLSearchParams(query)}`;
  const hash = seat ? `#${new URLSearchParams({ seat: seat.token, name: seat.name })}` : "";
  return `r/${encodeURIComponent(room)}${stage ? "/stage" : ""}${search && `?${search}`}${hash}`;
}

/**
 * A code has no vowels, so it stands out in a sentence. A short text is taken for one in any case.
 * @param {string} text
 */
function bareCodes(text) {
  if (/\w\.\w|:\d|\//.test(text)) return []; // An address.
  const words = text.normalize("NFKC").split(/[^a-z0-9-]+/i);
  const codes = words.map(lettersOf).filter((word) => new RegExp(`^${LETTER}{5}$`).test(word));
  if (codes.length) return codes;
  return lettersOf(text).length <= LONGEST_TYPED_CODE ? [lettersOf(text)] : [];
}

/** @param {string} text */
function lettersOf(text) {
  return text
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}

/**
 * Undoes percent-encoding, and unlike `decodeURIComponent` never throws.
 * @param {string} text
 */
function decoded(text) {
  return text.replace(/(%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`_=${run}`).get("_") ?? "");
}
