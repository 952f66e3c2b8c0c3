// Nothing may move under a finger. A redraw waits until the finger is lifted, and a click is dropped if another control was
// in its place a moment ago. That also drops the second half of a double click whose first half has changed the page.

const CONTROLS = "a, button, label, summary";
const REACTION_MS = 600;
// The end of a press is not always reported, for example when it opens a menu.
const LONGEST_PRESS_MS = 3000;

/** @typedef {{ control: Element, name: string, box: DOMRect }} Spot */

/** @type {Set<Spot[]>} */
const layouts = new Set();
let lifted = Promise.resolve();

/**
 * A control that is drawn again has the same name. One with neither an id nor an address has none.
 * @param {Element} control
 */
function nameOf(control) {
  const key = control.id || control.getAttribute("href");
  return key ? key + control.textContent : "";
}

/** @param {Iterable<Element>} controls */
function remember(controls) {
  const layout = [...controls].map((control) => ({ control, name: nameOf(control), box: control.getBoundingClientRect() }));
  layouts.add(layout);
  setTimeout(() => layouts.delete(layout), REACTION_MS);
}

/** Call this before a change that the person has not just asked for. */
export async function beforeMoving() {
  await lifted;
  remember(document.querySelectorAll(CONTROLS));
}

/** @param {MouseEvent} event */
function checkClick(event) {
  const clicked = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  if (!clicked || event.detail === 0) return; // A key has no aim to miss.
  const clickedName = nameOf(clicked);
  const { clientX: x, clientY: y } = event;
  /** @param {Spot[]} layout */
  function hadAnother(layout) {
    const here = layout.filter(({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom);
    return here.length > 0 && !here.some(({ control, name }) => control === clicked || (name && name === clickedName));
  }
  if ([...layouts].some(hadAnother)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    remember([clicked]);
  }
}

function holdStill() {
  const pressed = new AbortController();
  lifted = new Promise((resolve) => {
    const end = () => {
      pressed.abort();
      setTimeout(resolve, 50); // The click comes after this event.
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, end, { capture: true, signal: pressed.signal });
    setTimeout(end, LONGEST_PRESS_MS);
  });
}

addEventListener("click", checkClick, true);
addEventListener("pointerdown", holdStill, true);
// Someone who scrolls takes aim again.
for (const type of ["wheel", "touchmove"]) addEventListener(type, () => layouts.clear(), { passive: true });
