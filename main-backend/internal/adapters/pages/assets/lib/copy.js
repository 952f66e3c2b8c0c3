import { fill, h } from "./dom.js";
import { action } from "./feedback.js";
import { labelled } from "./forms.js";
import { t } from "./text.js";

/**
 * A value that is to be pasted somewhere else.
 * @param {string} label
 * @param {string} value
 * @param {string} [done] What is said once it is copied.
 */
export function copyBox(label, value, done = t("copy.done")) {
  const box = h("input", { readonly: true, value });
  const result = h("p.small", { role: "status" });
  async function copy() {
    box.select();
    try {
      await navigator.clipboard.writeText(value);
      fill(result, done);
    } catch {
      fill(result, t("copy.byHand"));
    }
  }
  return [labelled(label, box), h("div.row", action(t("copy"), copy, { look: "primary" }), result)];
}
