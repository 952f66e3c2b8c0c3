import { readWon, wonField } from "./amounts.js";
import { ask } from "./dialog.js";
import { fill, h } from "./dom.js";
import { won } from "./format.js";
import { field, labelled, reasonField, select, terms } from "./forms.js";
import { orderCase, refundable } from "./orders.js";
import { explain, Refusal } from "./problems.js";
import { t } from "./text.js";

/** @import { Order } from "./orders.js" */
/** @typedef {{ fields: HTMLFieldSetElement, outcome: () => string, read: (data: FormData) => Draft<Api<"RefundScope">> }} Way */

/** @param {Api<"OrderLine">} line */
const leftOf = (line) => Math.max(0, line.unit_price * line.quantity_left - line.refunded_amount);

/** @type {(order: Order, amount: number) => string} */
const goesBack = (order, amount) => t("refund.goesBack", { amount: won(Math.min(amount, refundable(order))) });

/** @type {(order: Order) => Way} */
function byUnits(order) {
  const rows = order.lines
    .filter((line) => line.quantity_left > 0)
    .map((line) => {
      const count = line.quantity_left;
      const label = field(line.name, line.product_id, { type: "number", min: 0, max: count, value: 0, hint: t("refund.most", { count }) });
      const input = /** @type {HTMLInputElement} */ (label.control);
      return { line, label, units: () => (input.validity.valid ? Number(input.value) : 0) };
    });
  const total = () => rows.reduce((sum, { line, units }) => sum + Math.min(line.unit_price * units(), leftOf(line)), 0);
  function read() {
    const lines = rows.map(({ line, units }) => ({ product_id: line.product_id, quantity: units() })).filter((line) => line.quantity);
    if (lines.length === 0) throw new Refusal(t("refund.noUnits"));
    return { lines };
  }
  const labels = rows.map(({ label }) => label);
  return { fields: h("fieldset.stack", h("p", t("refund.text")), labels), outcome: () => goesBack(order, total()), read };
}

/** @type {(order: Order) => Way} */
function byAmount(order) {
  const lines = order.lines.filter((line) => leftOf(line) > 0);
  /** @type {Choice[]} */
  const choices = lines.map((line) => [line.product_id, line.name]);
  const against = select({ name: "product_id" }, [["", t("refund.wholeOrder")], ...choices], "");
  const amount = wonField(t("refund.amount"), "amount", { hint: t("refund.amountHint") });
  const input = /** @type {HTMLInputElement} */ (amount.control);

  function most() {
    const line = lines.find(({ product_id }) => product_id === against.value);
    return Math.min(refundable(order), line ? leftOf(line) : Infinity);
  }

  /** @param {FormData} data */
  const read = (data) => ({ amount: readWon(data, "amount", { least: 1, most: most() }), product_id: against.value || undefined });

  function outcome() {
    if (!input.value) return t("refund.mostWon", { amount: won(most()) });
    const typed = new FormData();
    typed.set("amount", input.value);
    try {
      return goesBack(order, read(typed).amount);
    } catch (error) {
      return explain(error);
    }
  }

  return { fields: h("fieldset.stack", labelled(t("refund.against"), against, t("refund.againstHint")), amount), outcome, read };
}

/**
 * The fields that choose a part of an order, as units or as an amount, and show what it comes to.
 * @param {Order} order
 * @returns {{ fields: HTMLElement, read: Way["read"] }}
 */
export function refundScope(order) {
  const [units, amount] = [byUnits(order), byAmount(order)];
  const chooser = select({}, terms("refundBy", ["units", "amount"]), "units");
  const chosen = () => (chooser.value === "amount" ? amount : units);
  const outcome = h("p.note.info", { role: "status" });

  function update() {
    for (const way of [units, amount]) {
      way.fields.hidden = way !== chosen();
      way.fields.disabled = way !== chosen(); // Or the browser would check fields that nobody sees.
    }
    fill(outcome, chosen().outcome());
  }

  update();
  const fields = h("div.stack", { oninput: update, onchange: update }, labelled(t("refundBy"), chooser), units.fields, amount.fields, outcome);
  return { fields, read: (data) => chosen().read(data) };
}

/**
 * @param {Order} order
 * @param {(request: Draft<Api<"RefundRequest">>, key: string) => unknown} refund
 * @param {{ extraFields?: Child, readExtra?: (data: FormData) => Draft<Api<"SupportRefund">> }} [more] What only an operator is asked.
 */
export function askToRefund(order, refund, { extraFields, readExtra } = {}) {
  const scope = refundScope(order);
  const fields = [orderCase(order), scope.fields, reasonField(t("reason.shown")), extraFields];
  ask({ title: t("refund"), fields, confirm: t("refund"), danger: true }, (data, key) =>
    refund({ ...scope.read(data), reason: data.get("reason"), ...readExtra?.(data) }, key),
  );
}
