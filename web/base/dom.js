// Finding and making elements. Text always goes in as text.

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!found || !(found instanceof (kind ?? HTMLElement)))
    throw new Error(`The page has no ${selector}`);
  return /** @type {Kind} */ (found);
}

/** @typedef {Record<string, string | number | boolean | null | (() => unknown)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} tag
 * @param {Attributes} [attributes] a function is the handler of a click
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function shape(tag, attributes, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} label @param {() => unknown} click @param {Attributes} [attributes] */
export function button(label, click, attributes = {}) {
  return element("button", { type: "button", class: "button", click, ...attributes }, label);
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/** Run `action` on a click on any element with this `data-do`. @param {string} name @param {(target: HTMLElement) => unknown} action */
export function onCommand(name, action) {
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest(`[data-do="${name}"]`);
    if (control instanceof HTMLElement) action(control);
  });
}

/**
 * @template {Element} Kind
 * @param {Kind} made
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener("click", () => value());
    else if (value !== false && value !== null)
      made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
}
