import { h } from "./dom.js";
import { explain } from "./problems.js";
import { beforeMoving } from "./steady.js";

const TOAST_MS = 6000;
const MAX_TOASTS = 2;

const toasts = h("div.toasts", { role: "status" });
document.body.append(toasts);

/** @param {HTMLElement} shown */
export async function showToast(shown) {
  await beforeMoving();
  toasts.append(shown);
  if (toasts.childElementCount > MAX_TOASTS) toasts.firstChild?.remove();
  const hide = () => beforeMoving().then(() => shown.remove());
  shown.addEventListener("click", hide);
  setTimeout(hide, TOAST_MS);
}

/** @type {(text: string, tone?: string) => unknown} */
export const toast = (text, tone = "plain") => showToast(h(`div.toast.${tone}`, text));

/** @param {unknown} error */
export const toastFailure = (error) => toast(explain(error), "bad");

/**
 * Runs the work unless the control is already at it. It is marked busy and not disabled, which would drop the focus.
 * @param {Element} control
 * @param {() => unknown} work
 * @param {(error: unknown) => void} [onError]
 */
export async function whileBusy(control, work, onError = toastFailure) {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    onError(error);
  } finally {
    control.ariaBusy = null;
  }
}

/**
 * A button that shows its work going on, and why it failed.
 * @param {Child} content
 * @param {() => unknown} work
 * @param {Attributes & { look?: string }} [attributes]
 * @returns {HTMLButtonElement}
 */
export function action(content, work, { look = "plain", ...attributes } = {}) {
  const button = h(`button.button.${look}`, { type: "button", onclick: () => whileBusy(button, work), ...attributes }, content);
  return button;
}
