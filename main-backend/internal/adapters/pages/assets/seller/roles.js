import { h } from "../lib/dom.js";
import { labelled, select, terms } from "../lib/forms.js";
import { t, term } from "../lib/text.js";

/** @type {Api<"Member">["role"][]} */
const ROLES = ["counter", "manager"];

/** @param {Api<"Member">["role"]} [chosen] */
export function roleField(chosen = "counter") {
  const meanings = ROLES.map((role) => h("p.muted.small", h("strong", term("role", role)), ": ", term("roleText", role)));
  return [labelled(t("role"), select({ name: "role" }, terms("role", ROLES), chosen)), h("div", meanings)];
}
