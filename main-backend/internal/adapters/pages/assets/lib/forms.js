import { fill, h } from "./dom.js";
import { whileBusy } from "./feedback.js";
import { explain, explainField } from "./problems.js";
import { t, term } from "./text.js";

// A control has the name that the API gives its field, so that a complaint finds its place.

export function field(label, name, { hint, tag = "input", ...attributes } = {}) {
  const control = h(tag, { name, ...attributes }, tag === "textarea" && attributes.value);
  return labelled(label, control, hint);
}

export function labelled(label, control, hint) {
  return h("label.field", h("span", label, control.required && h("b", { "aria-hidden": true }, " *")), control, hint && h("small", hint));
}

/** The choices are [value, label] pairs. */
export function select(attributes, choices, chosen) {
  const option = ([value, label]) => h("option", { value, selected: String(value) === String(chosen) }, label);
  return h("select", attributes, choices.map(option));
}

export const terms = (kind, values) => values.map((value) => [value, term(kind, value)]);

export function checkbox(label, name, checked, attributes = {}) {
  return h("label.check", h("input", { type: "checkbox", name, checked: Boolean(checked), ...attributes }), h("span", label));
}

/** Any number of the choices, which are [value, label] pairs. */
export function chips(legend, name, choices, chosen) {
  const chip = ([value, label]) => h("label.chip", h("input", { type: "checkbox", name, value, checked: chosen.includes(value) }), label);
  return h("fieldset", h("legend", legend), h("div.chips", choices.map(chip)));
}

export const reasonField = (hint) => field(t("reasonOptional"), "reason", { maxlength: 200, hint });

export const numberOrNull = (text) => (text === "" ? null : Number(text));

export function submit(label) {
  return h("button.button.primary", { type: "submit" }, label);
}

/** Calls save with the form's data, and shows a refusal at the fields that it names, or else above the buttons. */
export function form(fields, buttons, save) {
  const summary = h("p.note.bad", { role: "alert", hidden: true });
  const element = h("form.stack", { onsubmit }, fields, summary, h("div.row.form-end", buttons));

  function onsubmit(event) {
    event.preventDefault();
    summary.hidden = true;
    for (const complaint of element.querySelectorAll(".complaint")) complaint.remove();
    for (const control of element.elements) control.ariaInvalid = null;
    whileBusy(element.querySelector("[type=submit]"), () => save(new FormData(element), element), showRefusal);
  }

  function showRefusal(error) {
    const placed = (error.errors ?? []).filter(({ field: name, message }) => {
      const control = element.elements.namedItem(name) ?? element.elements.namedItem(name.replace(/\[\d+\]$/, ""));
      const place = control?.closest?.(".field");
      if (!place) return false;
      control.ariaInvalid = "true";
      control.closest("details")?.toggleAttribute("open", true);
      place.append(h("small.complaint", explainField(message)));
      return true;
    });
    const allPlaced = placed.length > 0 && placed.length === error.errors.length;
    fill(summary, allPlaced ? t("problem.invalid_input") : explain(error)).hidden = false;
    element.querySelector("[aria-invalid]")?.focus();
  }

  return element;
}
