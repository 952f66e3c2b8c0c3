// The ids that a seller's own systems have for a store and for a product.
import { field } from "../lib/forms.js";
import { hasCode, invalid } from "../lib/http.js";
import { t, term } from "../lib/text.js";

/** @type {(name: "external_id" | "sku", value: string | null | undefined) => HTMLElement} */
export const ownIDField = (name, value) =>
  field(term("ownID", name), name, { value, autocomplete: "off", spellcheck: "false", hint: t("ownID.hint") });

/**
 * For catch: moves the refusal of an id that is taken to its field.
 * @param {unknown} error
 * @returns {never}
 */
export function blameOwnID(error) {
  if (hasCode(error, ["external_id_taken"])) throw invalid("external_id", "is taken");
  throw hasCode(error, ["sku_taken"]) ? invalid("sku", "is taken") : error;
}
