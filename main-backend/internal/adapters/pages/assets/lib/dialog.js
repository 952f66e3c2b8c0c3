import { h } from "./dom.js";
import { action } from "./feedback.js";
import { form, submit } from "./forms.js";
import { icon } from "./icons.js";
import { t } from "./text.js";
import { guard, mayLeave } from "./unsaved.js";

/**
 * Opens a modal dialog, which Escape or leaving the view closes.
 * @param {string} title
 * @param {...Child} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  const close = () => mayLeave(dialog) && dialog.close();
  const closer = action(icon("close"), close, { look: "quiet.round.closer", "aria-label": t("close") });
  const dialog = h("dialog.sheet", { "aria-label": title, onclose: () => dialog.remove() }, h("div.stack", h("h2", title), content), closer);
  dialog.addEventListener("cancel", (event) => mayLeave(dialog) || event.preventDefault());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before doing something. The dialog stays open, with the reason, if that fails. Returns the dialog.
 * @param {{ title: string, fields: Child, confirm: string, danger?: boolean, isEditor?: boolean }} question
 * @param {(data: FormData, key: string) => unknown} work
 */
export function ask({ title, fields, confirm, danger = false, isEditor = false }, work) {
  const yes = submit(confirm);
  yes.classList.toggle("danger", danger);
  const no = action(t("back"), () => mayLeave(dialog) && dialog.close());
  const question = form(fields, [no, yes], async (data, key) => {
    await work(data, key);
    dialog.close();
  });
  const dialog = openDialog(title, isEditor ? guard(question) : question);
  return dialog;
}
