// Small ways to build the page. Text only ever goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function make(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement} */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id of a template */
export function copy(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(`template#${id}`));
  return document.importNode(find("*", content), true);
}

/**
 * Leaves the same text alone, or a screen reader would say it again.
 * @param {Element} element @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {string} name @param {string | null} value */
export function mark(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * Moves only what has to move, because an element that is moved loses the focus.
 * @param {Element} parent @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    const there = parent.children[place] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * One child for each item. An item that has not changed keeps its element, and a finger on it.
 * @template Item
 * @param {Element} parent @param {readonly Item[]} items @param {(item: Item) => Element} draw
 * @param {(item: Item) => unknown} keyOf the part of an item that its element is drawn from
 */
export function list(parent, items, draw, keyOf = (item) => item) {
  const spare = [...parent.children];
  const children = items.map((item) => {
    const key = JSON.stringify(keyOf(item));
    const child = take(spare, (each) => drawnFrom.get(each) === key) ?? draw(item);
    drawnFrom.set(child, key);
    return child;
  });
  arrange(parent, children);
}

/**
 * Removes and returns the first that matches.
 * @template Item
 * @param {Item[]} items @param {(item: Item) => boolean} matches
 */
export function take(items, matches) {
  const place = items.findIndex(matches);
  return place < 0 ? undefined : items.splice(place, 1)[0];
}

/**
 * Sets `--scale` to the first of `scales` at which the words fit. Returns whether any would do.
 * @param {HTMLElement} element @param {number[]} scales @param {() => boolean} fits
 */
export function shrink(element, scales, fits) {
  return scales.some((scale) => {
    element.style.setProperty("--scale", String(scale));
    return fits();
  });
}

/** @param {Element | null} element @param {Keyframe[]} frames @param {number} duration */
export function animate(element, frames, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element?.animate(frames, { duration, easing: "cubic-bezier(.2, .8, .3, 1)" });
}
