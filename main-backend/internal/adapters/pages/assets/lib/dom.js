// Strings become text nodes here, and nothing else makes elements, so users' text cannot become markup.

/** @typedef {[first?: Attributes | Child, ...children: Child[]]} Contents */

/**
 * Makes an element: h("a.button.primary", { href, onclick }, "Text", child). The attributes may be left out.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {Contents} rest
 */
export function h(selector, ...rest) {
  const element = build((tag) => document.createElement(tag), selector, rest);
  return /** @type {ElementOf<Selector>} */ (element);
}

/**
 * @param {string} selector
 * @param {Contents} rest
 */
export function svg(selector, ...rest) {
  return build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, rest);
}

/**
 * Replaces the children. Lists are flattened, and null, false and "" are left out.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
  return element;
}

/** @type {(element: Element | null, options?: FocusOptions) => void} */
export function focusOn(element, options) {
  if (element instanceof HTMLElement) element.focus(options);
}

/** @type {(child: Child) => (Node | string)[]} */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (!child && child !== 0) return [];
  return [typeof child === "number" ? String(child) : child];
}

/** @type {(first: Attributes | Child) => first is Attributes} */
const isAttributes = (first) => first?.constructor === Object;

/**
 * @template {Element} E
 * @param {(tag: string) => E} create
 * @param {string} selector
 * @param {Contents} rest
 */
function build(create, selector, [first, ...children]) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  element.classList.add(...classes);
  const attributes = isAttributes(first) ? first : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  return fill(element, !isAttributes(first) && first, children);
}
