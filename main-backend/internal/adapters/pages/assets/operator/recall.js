import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { field, labelled, select, textOf } from "../lib/forms.js";
import { Refusal } from "../lib/problems.js";
import { t } from "../lib/text.js";
import { caseNote } from "./cases.js";
import { main } from "./ops.js";

/**
 * Retired products are among them, since they may have been sold on the day.
 * @param {string} storeID
 * @param {string} [cursor]
 * @returns {Promise<Choice[]>}
 */
async function productsOf(storeID, cursor) {
  const { items, next_cursor } = await main.get(`/stores/${storeID}/products`, { limit: 100, cursor });
  /** @type {Choice[]} */
  const choices = items.map(({ id, name, retired_at }) => [id, retired_at ? t("recall.retired", { name }) : name]);
  return next_cursor ? [...choices, ...(await productsOf(storeID, next_cursor))] : choices;
}

/** @param {Api<"Store">} store */
export async function askToRecall({ id, name }) {
  const products = await productsOf(id);
  if (products.length === 0) throw new Refusal(t("recall.noProducts"));
  // Neither the product nor the day is preset: a recall cannot be undone, and a business day can run past midnight.
  const fields = [
    caseNote(name),
    h("p", t("recall.effect")),
    labelled(t("recall.product"), select({ name: "product", required: true }, [["", ""], ...products], "")),
    field(t("businessDay"), "business_date", { type: "date", required: true, hint: t("recall.dayHint") }),
    field(t("suspend.reason"), "reason", { required: true, maxlength: 200, hint: t("recall.buyersRead") }),
  ];
  ask({ title: t("recall.open"), fields, confirm: t("recall.do"), danger: true, isEditor: true }, async (data) => {
    const recall = { business_date: data.get("business_date"), reason: data.get("reason") };
    await main.post(`/stores/${id}/products/${textOf(data, "product")}/recall`, recall);
    toast(t("result.recalled"));
  });
}
