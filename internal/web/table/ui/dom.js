// Views describe elements with `h`, and `render` makes the page match. It keeps the elements
// that it can, so focus and half-typed dice survive a live update. Strings only ever become text.

/**
 * @typedef {(event: Event) => unknown} Handler
 * @typedef {{[name: string]: string | number | boolean | Handler | null | undefined}} Props
 *   Attributes, and also `key`, `on...` handlers, `--custom` CSS properties, and `unmanaged` if others fill it.
 * @typedef {{tag: string, props: Props, children: View[]}} Tag
 * @typedef {Tag | string | number | boolean | null | undefined | Views} View
 * @typedef {{[index: number]: View, length: number}} Views
 */

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const rendered = new WeakMap();

/**
 * @param {string} tag
 * @param {Props} [props]
 * @param {View[]} children
 * @returns {Tag}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {Element} parent
 * @param {View} view
 */
export function render(parent, view) {
  const wanted = new Map(flatten(view, ""));
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  // Remove first: moving an element past a stale one would cost it the focus.
  for (const node of [...parent.childNodes]) {
    const key = rendered.get(node)?.key;
    if (key && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? (typeof child === "string" ? new Text() : document.createElement(child.tag));
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
    } else if (node instanceof HTMLElement) {
      // Children first, since a list cannot take a value that it has no option for.
      if (!child.props.unmanaged) render(node, child.children);
      setProps(node, child.props);
    }
    rendered.set(node, { key, props: typeof child === "string" ? {} : child.props });
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Yields each child under its identity: its `key` if it has one, or else its place.
 * @param {View} view
 * @param {string} place
 * @returns {Generator<[string, Tag | string]>}
 */
function* flatten(view, place) {
  if (typeof view === "string" || typeof view === "number") {
    if (view !== "") yield [place || "text", String(view)];
  } else if (view && view !== true) {
    if ("tag" in view) yield [`${view.tag}${view.props.key ? `#${view.props.key}` : place}`, view];
    else for (let i = 0; i < view.length; i++) yield* flatten(view[i], `${place}/${i}`);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Props} props
 */
function setProps(element, props) {
  const before = rendered.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key" || name === "unmanaged" || value === before[name]) continue;
    if (name === "value" && element instanceof HTMLSelectElement) element.value = String(value);
    else if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));

    // Once someone has used a field, it stops following its attributes.
    if (element instanceof HTMLInputElement && name in before) {
      if (name === "checked") element.checked = Boolean(value);
      if (name === "value" && element.value !== value) element.value = String(value ?? "");
    }
  }
}
