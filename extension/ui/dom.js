/**
 * Views are functions from state to a tree of `h` nodes. `render` changes only what differs from the last tree,
 * so the focus, the scroll position and typed text survive. A string is only ever set as text.
 */

/** @typedef {Record<string, any>} Props `onclick` and the like are handlers, and a new `key` makes a new element. */
/** @typedef {{tag: string, props: Props, children: Child[]}} Tree */
/** @typedef {Tree | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Tree>} */
const drawn = new WeakMap();

/**
 * @param {string} tag With its classes, as in "p.note".
 * @param {Props} [props]
 * @param {(Child | Child[])[]} children
 * @returns {Tree}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return { tag: name, props: { class: classes.join(" ") || undefined, ...props }, children: children.flat() };
}

/**
 * @param {Element} parent
 * @param {Child[]} children An absent child still holds its place, so its siblings keep their elements.
 */
export function render(parent, children) {
  children.forEach((child, position) => {
    const old = parent.childNodes[position];
    const node = child && typeof child === "object" ? element(parent, child, old) : text(child || "", old);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {string} data
 * @param {Node | undefined} old
 */
function text(data, old) {
  return old instanceof Text && old.data === data ? old : new Text(data);
}

/**
 * @param {Element} parent
 * @param {Tree} tree
 * @param {Node | undefined} old
 */
function element(parent, tree, old) {
  const last = old && drawn.get(old);
  const reused = old instanceof Element && last?.tag === tree.tag && last.props.key === tree.props.key;
  const node = reused ? old : document.createElementNS(tree.tag === "svg" ? SVG : parent.namespaceURI, tree.tag);
  const before = reused ? last.props : {};
  render(node, tree.children);
  for (const name of Object.keys({ ...before, ...tree.props })) {
    const value = tree.props[name];
    if (name === "checked" || name === "selected") Reflect.set(node, name, value);
    else if (name === "key" || value === before[name]) continue;
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), handle);
    else if (name === "value" && tree.tag !== "option") setValue(node, value);
    else if (value === undefined || value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  drawn.set(node, tree);
  return node;
}

/** @param {Event} event */
function handle(event) {
  drawn.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`]?.(event);
}

/**
 * A reply that arrives late must not undo what was typed since.
 * @param {Element} field
 * @param {unknown} value
 */
function setValue(field, value) {
  if (field !== document.activeElement) Reflect.set(field, "value", value ?? "");
}
