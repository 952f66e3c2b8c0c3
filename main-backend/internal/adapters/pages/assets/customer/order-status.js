// The top of an order's view: where the order stands, why, and what becomes of the money.
import { h } from "../lib/dom.js";
import { won } from "../lib/format.js";
import { hasComplained, hasRecall, refundable } from "../lib/orders.js";
import { t, term } from "../lib/text.js";

/** @type {Api<"OrderStatus">[]} */
const STEPS = ["held", "paid", "accepted", "completed"];

/** @typedef {{ order: Api<"Order">, isChecking: boolean, isExcused: boolean }} Standing */

/**
 * Nobody is wished a good meal who must not eat it, or has complained of it.
 * @param {Api<"Order">} order
 */
const wentBadly = (order) => order.status === "completed" && (hasRecall(order) || hasComplained(order));

/** @param {Standing} standing */
export function headlineOf({ order, isChecking, isExcused }) {
  if (isChecking) return t("headline.checking");
  if (order.payment_unconfirmed) return t("headline.unconfirmed");
  if (order.status === "no_show" && isExcused) return t("headline.excused");
  return wentBadly(order) ? t("headline.collected") : term("headline", order.status);
}

/** @param {Api<"Order">} order */
export const hasBegunToPay = (order) => order.timeline.some(({ event }) => event === "checked_out");

/** @param {Api<"Order">} order */
function whyCancelled({ timeline }) {
  const { reason, note } = timeline.findLast(({ event }) => event === "cancelled") ?? {};
  return [reason && h("p", h("strong", term("reason", reason))), note && h("p", `“${note}”`)];
}

/** @type {(standing: Standing, canPay: boolean) => Child} */
function advice({ order, isExcused }, canPay) {
  switch (order.status) {
    case "held":
      return canPay && t("advice.held");
    case "cancelled":
      if (order.refund) return t("advice.refunded");
      return hasBegunToPay(order) ? t("advice.mayBeCharged") : t("advice.notCharged");
    case "lapsed":
      return [order.actions.includes("pay") ? canPay && t("advice.lapsed") : t("pay.tooLate"), hasBegunToPay(order) && ` ${t("advice.ifPaid")}`];
    case "no_show":
      if (isExcused) return order.complaint_open ? t("advice.disputed") : t("advice.upheld");
      return refundable(order) > 0 ? t("advice.kept", { amount: won(refundable(order)) }) : t("advice.noShowRefunded");
    default:
      return !wentBadly(order) && term("advice", order.status);
  }
}

/** @type {(standing: Standing, canPay: boolean) => Child} */
export function explanation(standing, canPay) {
  const { order, isChecking } = standing;
  if (isChecking) return h("p.note.warn", t("pay.checking"));
  if (!order.payment_unconfirmed) return [whyCancelled(order), h("p.muted", advice(standing, canPay))];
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
