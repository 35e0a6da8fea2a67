/** Builds and updates elements. Strings only ever become text nodes, so nothing a person types is markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly Leaf[])[]} Child Anything false or null is left out. */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props */
/** @typedef {readonly [key: string, build: () => Element]} Keyed */

/**
 * An HTML element. A function in `props` listens (`onclick`), `true` is a bare attribute, and `false` or
 * null is none, so ARIA states are given as strings. A browser does not translate code, nor people's own text,
 * which goes in a `bdi` or has `dir="auto"`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "bdi" || tag === "code" || props.dir === "auto") element.setAttribute("translate", "no");
  return fillIn(element, props, children);
}

/**
 * An SVG element, built like `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return fillIn(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replaces all that is in `parent`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function put(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();

/**
 * Makes the children of `parent` those listed, building only the ones whose key is new. The rest are not
 * touched, so they keep their focus, their animation and whatever was typed or picked in them.
 * @param {Element} parent
 * @param {(Keyed | false | null | undefined)[]} wanted
 */
export function keep(parent, ...wanted) {
  const listed = wanted.filter((entry) => !!entry);
  const existing = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const children = listed.map(([key, build]) => {
    const child = existing.get(key) ?? build();
    keys.set(child, key);
    return child;
  });
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/**
 * Sets CSS custom properties. The Content-Security-Policy forbids doing so with a `style` attribute.
 * @template {HTMLElement | SVGElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} variables Names without their leading dashes.
 */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Props} props
 * @param {Child[]} children
 */
function fillIn(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, `${value}`);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child != null)
    .map((child) => (child instanceof Node ? child : `${child}`));
}
