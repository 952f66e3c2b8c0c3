// The top of an order's view: where the order stands, why, and what becomes of the money.
import { h } from "../lib/dom.js";
import { won } from "../lib/format.js";
import { refundable } from "../lib/orders.js";
import { t, term } from "../lib/text.js";

/** @type {Api<"OrderStatus">[]} */
const STEPS = ["held", "paid", "accepted", "completed"];

/** @type {(order: Api<"Order">, isChecking: boolean) => string} */
export const headlineOf = (order, isChecking) => term("headline", isChecking ? "checking" : order.payment_unconfirmed ? "unconfirmed" : order.status);

/** @param {Api<"Order">} order */
export const hasBegunToPay = (order) => order.timeline.some(({ event }) => event === "checked_out");

/** @param {Api<"Order">} order */
function whyCancelled({ timeline }) {
  const { reason, note } = timeline.findLast(({ event }) => event === "cancelled") ?? {};
  return [reason && h("p", h("strong", term("reason", reason))), note && h("p", `“${note}”`)];
}

/** @type {(order: Api<"Order">, canPay: boolean) => Child} */
function advice(order, canPay) {
  switch (order.status) {
    case "held":
      return canPay && t("advice.held");
    case "cancelled":
      if (order.refund) return t("advice.refunded");
      return hasBegunToPay(order) ? t("advice.mayBeCharged") : t("advice.notCharged");
    case "lapsed":
      return [order.actions.includes("pay") ? canPay && t("advice.lapsed") : t("pay.tooLate"), hasBegunToPay(order) && ` ${t("advice.ifPaid")}`];
    case "no_show":
      return refundable(order) > 0 ? t("advice.kept", { amount: won(refundable(order)) }) : t("advice.noShowRefunded");
    default:
      return term("advice", order.status);
  }
}

/** @type {(order: Api<"Order">, isChecking: boolean, canPay: boolean) => Child} */
export function explanation(order, isChecking, canPay) {
  if (isChecking) return h("p.note.warn", t("pay.checking"));
  if (!order.payment_unconfirmed) return [whyCancelled(order), h("p.muted", advice(order, canPay))];
  return [
    h("p.note.warn", t("unconfirmed.text", { total: won(order.total) })),
    h("p.muted", order.status === "cancelled" ? t("unconfirmed.cancelled") : t("unconfirmed.next")),
  ];
}

/** @param {Api<"Order">} order */
export function progress({ status }) {
  const reached = STEPS.indexOf(status);
  /** @type {(name: string, i: number) => HTMLElement} */
  const step = (name, i) => h(i <= reached ? "li.reached" : "li", { "aria-current": i === reached ? "step" : null }, term("step", name));
  return reached >= 0 && h("ol.steps", STEPS.map(step));
}
