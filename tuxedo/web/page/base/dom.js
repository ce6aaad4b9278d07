// Views describe the page afresh at each change, and `patch` changes only what differs. So focus, scrolling
// and half-typed text stay where they are. A string always becomes a text node, never markup.

/**
 * Attributes, with three exceptions: `key` keeps an element's identity, `vars` sets CSS variables, and
 * `onclick` and its like are handlers. `false` and `undefined` leave an attribute out.
 * @typedef {Record<string, string | number | boolean | undefined | Vars | ((event: any) => unknown)>} Props
 * @typedef {Record<string, string | number>} Vars
 * @typedef {{tag: string, props: Props, children: Child[]}} Part
 * @typedef {Part | string | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

const SVG_TAGS = new Set(["svg", "use", "path", "rect"]);
/** @type {WeakMap<Node, {key: string, props: Props}>} */
const drawn = new WeakMap();

/** @param {string} tag @param {Props} props @param {Child[]} children @returns {Part} */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Element} parent @param {Child} content */
export function patch(parent, content) {
  const wanted = keyed(flat(content));
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (key !== undefined && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, part] of wanted) {
    const node = kept.get(key) ?? created(part);
    if (typeof part === "string") {
      if (node.nodeValue !== part) node.nodeValue = part;
    } else {
      update(/** @type {HTMLElement} */ (node), drawn.get(node)?.props ?? {}, part.props);
      patch(/** @type {Element} */ (node), part.children);
    }
    drawn.set(node, { key, props: typeof part === "string" ? {} : part.props });
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Child} content @returns {(Part | string)[]} */
function flat(content) {
  return Array.isArray(content) ? content.flatMap(flat) : content ? [content] : [];
}

/** A part with no key is known by its tag, its first class and how many like it came before.
 * @param {(Part | string)[]} parts */
function keyed(parts) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return new Map(
    parts.map((part) => {
      const kind =
        typeof part === "string"
          ? ""
          : `${part.tag} ${part.props.key ?? `${part.props.class}`.split(" ")[0]}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return [`${counts.get(kind)} ${kind}`, part];
    }),
  );
}

/** @param {Part | string} part */
function created(part) {
  if (typeof part === "string") return document.createTextNode(part);
  if (SVG_TAGS.has(part.tag)) return document.createElementNS("http://www.w3.org/2000/svg", part.tag);
  return document.createElement(part.tag);
}

/** @param {HTMLElement} element @param {Props} before @param {Props} now */
function update(element, before, now) {
  for (const name of Object.keys({ ...before, ...now })) {
    const value = now[name];
    if (name === "key" || value === before[name]) continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
    else if (name === "vars") {
      for (const [variable, it] of Object.entries(value ?? {}))
        element.style.setProperty(`--${variable}`, `${it}`);
    } else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : `${value}`);
  }
}
