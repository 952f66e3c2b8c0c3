import { ask } from "./dialog.js";
import { fill, h } from "./dom.js";
import { won } from "./format.js";
import { field, reasonField } from "./forms.js";
import { orderCase, refundable } from "./orders.js";
import { Refusal } from "./problems.js";
import { t } from "./text.js";

/**
 * Asks which units to refund, and shows what they come to.
 * @param {import("./orders.js").Order} order
 * @param {(request: Draft<Api<"RefundRequest">>, key: string) => unknown} refund
 */
export function askToRefund(order, refund) {
  /** @type {Map<Api<"OrderLine">, number>} */
  const chosen = new Map();
  const amount = h("p.note.info", { role: "status" });

  function showAmount() {
    const sum = [...chosen].reduce((total, [line, units]) => total + line.unit_price * units, 0);
    fill(amount, t("refund.goesBack", { amount: won(Math.min(sum, refundable(order))) }));
  }

  /** @param {Api<"OrderLine">} line */
  function unitsField(line) {
    /** @param {Event} event */
    function oninput({ target }) {
      chosen.set(line, target instanceof HTMLInputElement && target.validity.valid ? Number(target.value) : 0);
      showAmount();
    }
    const count = line.quantity_left;
    return field(line.name, line.product_id, { type: "number", min: 0, max: count, value: 0, hint: t("refund.most", { count }), oninput });
  }

  showAmount();
  const units = order.lines.filter((line) => line.quantity_left > 0).map(unitsField);
  const fields = [orderCase(order), h("p", t("refund.text")), units, reasonField(t("reason.shown")), amount];
  ask({ title: t("refund"), fields, confirm: t("refund"), danger: true }, (data, key) => {
    const lines = [...chosen].map(([{ product_id }, quantity]) => ({ product_id, quantity })).filter((line) => line.quantity);
    if (lines.length === 0) throw new Refusal(t("refund.noUnits"));
    return refund({ lines, reason: data.get("reason") }, key);
  });
}
