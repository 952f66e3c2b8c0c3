// Asks before edits are lost.
import { t } from "./text.js";

/**
 * What each guarded form held when it was last saved.
 * @type {WeakMap<HTMLFormElement, string>}
 */
const saved = new WeakMap();

/** @param {HTMLFormElement} form */
const contentOf = (form) => JSON.stringify([...new FormData(form)]);

/** @param {HTMLFormElement} form */
export function guard(form) {
  saved.set(form, contentOf(form));
  return form;
}

/**
 * The edits count as saved while the work runs, since it may leave the page.
 * @param {HTMLFormElement} form
 * @param {() => unknown} work
 */
export async function saving(form, work) {
  const before = saved.get(form);
  saved.delete(form);
  try {
    await work();
    if (before !== undefined) guard(form);
  } catch (error) {
    if (before !== undefined) saved.set(form, before);
    throw error;
  }
}

/** @param {ParentNode} scope */
const editedIn = (scope) => [...scope.querySelectorAll("form")].filter((form) => saved.has(form) && saved.get(form) !== contentOf(form));

/** @param {ParentNode} [scope] */
export function abandonEdits(scope = document) {
  for (const form of editedIn(scope)) saved.delete(form);
}

/** @param {ParentNode} [scope] */
export function mayLeave(scope = document) {
  if (editedIn(scope).length > 0 && !confirm(t("unsaved"))) return false;
  abandonEdits(scope);
  return true;
}

addEventListener("beforeunload", (event) => editedIn(document).length > 0 && event.preventDefault());
