// What the three pages have round their views.
import { fill, focusOn, h } from "./dom.js";
import { action } from "./feedback.js";
import { icon } from "./icons.js";
import { failure, loading } from "./states.js";
import { otherLanguage, switchLanguage, t } from "./text.js";
import { mayLeave } from "./unsaved.js";

export const outlet = h("main.stack", { tabindex: -1 });
const root = h("div.frame");
const skip = h("button.button.skip", { type: "button", onclick: () => outlet.focus() });

/** @param {string} [suffix] */
export function brand(suffix) {
  return h("a.brand", { href: "#/" }, h("img", { src: "/assets/logo.svg", alt: "" }), "Lastcall", suffix && h("small", suffix));
}

export function languageButton() {
  return action(t("otherLanguage"), () => mayLeave() && switchLanguage(), { look: "quiet", id: "language", lang: otherLanguage });
}

/**
 * @param {string} path
 * @param {string} iconName
 * @param {string} label
 */
export function navLink(path, iconName, label) {
  return h("a", { href: `#${path}` }, icon(iconName), h("span", label));
}

/**
 * @param {string} title
 * @param {...Child} beside
 */
export function heading(title, ...beside) {
  return h("div.heading", h("h1", title), h("div.row", beside));
}

/**
 * @param {string} layout
 * @param {...Child} parts
 */
export function showFrame(layout, ...parts) {
  root.className = `frame ${layout}`;
  const focused = document.activeElement;
  fill(root, fill(skip, t("skip")), parts);
  // A person may use the keyboard while the page is still starting, and moving an element takes its focus away.
  if (focused === skip || focused === outlet) focusOn(focused, { preventScroll: true });
}

/**
 * The frame of sellers and operators.
 * @param {string} name
 * @param {Child} menu
 * @param {...Child} foot
 */
export function showConsole(name, menu, ...foot) {
  showFrame("console", h("header.side", brand(name), h("div.side-menu", menu), h("div.side-foot", languageButton(), foot)), outlet);
}

/**
 * The frame of someone who has yet to sign in.
 * @param {string} name
 * @param {string} title
 * @param {...Child} content
 */
export function showGate(name, title, ...content) {
  showFrame("gate", h("header.spread", brand(name), languageButton()), fill(outlet, h("div.card.stack", h("h1", title), content)));
}

/**
 * Runs a page's start, with a way to try again if the API is out of reach.
 * @param {() => Promise<void>} start
 */
export async function boot(start) {
  document.body.prepend(root);
  showFrame("gate", fill(outlet, loading()));
  try {
    await start();
  } catch (error) {
    fill(
      outlet,
      failure(error, () => location.reload()),
    );
  }
}
