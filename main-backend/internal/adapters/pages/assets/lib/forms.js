import { fill, focusOn, h } from "./dom.js";
import { toast, whileBusy } from "./feedback.js";
import { complaintsOf, hasStatus } from "./http.js";
import { explain, explainField } from "./problems.js";
import { t, term } from "./text.js";
import { saving } from "./unsaved.js";

// A control has the name that the API gives its field, so that a complaint finds its place.

/**
 * @param {string} label
 * @param {string} name
 * @param {Attributes & { hint?: string, tag?: "input" | "textarea", value?: string | number | null }} [attributes]
 */
export function field(label, name, { hint, tag = "input", ...attributes } = {}) {
  const control = h(tag, { name, ...attributes }, tag === "textarea" && attributes.value);
  return labelled(label, control, hint);
}

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} control
 * @param {string} [hint]
 */
export function labelled(label, control, hint) {
  return h("label.field", h("span", label, control.required && h("b", { "aria-hidden": true }, " *")), control, hint && h("small", hint));
}

/**
 * @param {Attributes} attributes
 * @param {Choice<string | number>[]} choices
 * @param {string | number | undefined} chosen
 */
export function select(attributes, choices, chosen) {
  /** @param {Choice<string | number>} choice */
  const option = ([value, label]) => h("option", { value, selected: String(value) === String(chosen) }, label);
  return h("select", attributes, choices.map(option));
}

/** @type {<Value extends string>(kind: string, values: readonly Value[]) => Choice<Value>[]} */
export const terms = (kind, values) => values.map((value) => [value, term(kind, value)]);

/**
 * @param {string} label
 * @param {string | null} name
 * @param {boolean | undefined} checked
 * @param {Attributes} [attributes]
 */
export function checkbox(label, name, checked, attributes = {}) {
  return h("label.check", h("input", { type: "checkbox", name, checked: Boolean(checked), ...attributes }), h("span", label));
}

/**
 * Any number of the choices.
 * @param {string} legend
 * @param {string} name
 * @param {Choice[]} choices
 * @param {string[]} chosen
 */
export function chips(legend, name, choices, chosen) {
  /** @param {Choice} choice */
  const chip = ([value, label]) => h("label.chip", h("input", { type: "checkbox", name, value, checked: chosen.includes(value) }), label);
  return h("fieldset", h("legend", legend), h("div.chips", choices.map(chip)));
}

/** @param {string} [hint] */
export const reasonField = (hint) => field(t("reasonOptional"), "reason", { maxlength: 200, hint });

/** @param {string} text */
export const numberOrNull = (text) => (text === "" ? null : Number(text));

/** @type {(data: FormData, name: string) => string} */
export const textOf = (data, name) => String(data.get(name) ?? "");

/** @param {string} label */
export function submit(label) {
  return h("button.button.primary", { type: "submit" }, label);
}

/**
 * Calls save with the form's data, and shows a refusal at the fields that it names, or else above the buttons.
 * The Idempotency-Key stays the same until a save succeeds, so that sending the form again after a lost answer is safe.
 * @param {Child} fields
 * @param {Child} buttons
 * @param {(data: FormData, key: string) => unknown} save
 */
export function form(fields, buttons, save) {
  const summary = h("p.note.bad", { role: "alert", hidden: true });
  const element = h("form.stack", { onsubmit }, fields, summary, h("div.row.form-end", buttons));
  let key = crypto.randomUUID();

  async function send() {
    await saving(element, () => save(new FormData(element), key));
    key = crypto.randomUUID();
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    summary.hidden = true;
    for (const complaint of element.querySelectorAll(".complaint")) complaint.remove();
    for (const control of element.elements) control.ariaInvalid = null;
    whileBusy(element.querySelector("[type=submit]") ?? element, send, showRefusal);
  }

  /** @param {unknown} error */
  function showRefusal(error) {
    if (!element.isConnected) return toast(hasStatus(error, 412) ? t("notSaved") : `${t("formFailed")} ${explain(error)}`, "bad");
    const complaints = complaintsOf(error);
    const placed = complaints.filter(({ field: name, message }) => {
      const control = element.elements.namedItem(name) ?? element.elements.namedItem(name.replace(/\[\d+\]$/, ""));
      if (!(control instanceof Element)) return false;
      const place = control.closest(".field");
      if (!place) return false;
      control.ariaInvalid = "true";
      control.closest("details")?.toggleAttribute("open", true);
      place.append(h("small.complaint", explainField(message)));
      return true;
    });
    const allPlaced = placed.length > 0 && placed.length === complaints.length;
    fill(summary, allPlaced ? t("problem.invalid_input") : explain(error)).hidden = false;
    summary.scrollIntoView({ block: "nearest" });
    focusOn(element.querySelector("[aria-invalid]"));
  }

  return element;
}
