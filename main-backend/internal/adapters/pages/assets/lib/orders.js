// The parts of an order that several pages show.
import { h } from "./dom.js";
import { dayAndClock, won } from "./format.js";
import { hasCode } from "./http.js";
import { Refusal } from "./problems.js";
import { t, term, termList } from "./text.js";
import { badge, facts } from "./widgets.js";

/** @typedef {Api<"Order"> | Api<"StoreOrder"> | Api<"SupportOrder">} Order */

/** @type {Partial<Record<Api<"OrderStatus"> | Api<"RefundStatus">, string>>} */
const TONES = { held: "warn", paid: "info", accepted: "good", completed: "good", no_show: "bad", pending: "warn", failed: "bad" };

/** @param {Order} order */
export const isUncollected = (order) => order.status === "paid" || order.status === "accepted";

/** @param {Order} order */
export const hasRecall = (order) => order.lines.some((line) => line.recalled);

/** @param {Order} order */
export const hasComplained = (order) => order.timeline.some(({ event }) => event === "complaint_opened");

/** @param {Api<"RefundStatus">} status */
export const refundBadge = (status) => badge(term("refund", status), TONES[status]);

/**
 * @param {Order} order
 * @param {boolean} [isExcused] Whether a no-show must not be called one.
 */
export function statusBadges(order, isExcused = order.complaint_open) {
  const status = order.status === "no_show" && isExcused ? badge(t("order.pickupOver")) : badge(term("status", order.status), TONES[order.status]);
  if (order.payment_unconfirmed) return h("span.row.tight", order.status === "cancelled" && status, badge(t("event.payment_unconfirmed"), "bad"));
  const isPartly = order.refund?.status === "completed" && order.refund.amount < order.total && order.status !== "cancelled";
  return h(
    "span.row.tight",
    status,
    isPartly ? badge(t("refund.partly"), "good") : order.refund && refundBadge(order.refund.status),
    hasRecall(order) && badge(t("recalled"), "bad"),
    order.complaint_open && badge(t("order.complaintOpen"), "warn"),
  );
}

/**
 * What no refund has been decided for.
 * @param {Order} order
 */
export const refundable = (order) => order.total - (order.refund?.amount ?? 0);

/** @param {Order} order */
export function refundLine({ refund, total }) {
  if (!refund) return null;
  const line = t(`refundLine.${refund.status}`, { amount: won(refund.amount), total: won(total), owed: won(refund.amount - refund.refunded) });
  return h(refund.status === "failed" ? "p.note.bad" : "p.small", line);
}

/** @param {Pick<Order, "number">} order */
export const orderNumber = ({ number }) => t("order.number", { number });

/**
 * Names the order in a dialog.
 * @param {Order} order
 */
export const orderCase = (order) => h("p.note", h("strong", orderNumber(order)), h("br"), summary(order));

/**
 * For catch: says what has become of an order that no longer allows an action.
 * @param {() => Promise<Order>} load
 * @returns {(error: unknown) => Promise<never>}
 */
export function sayWhatChanged(load) {
  return async (error) => {
    if (!hasCode(error, ["invalid_order_state"])) throw error;
    throw new Refusal(t("order.nowIs", { status: term("status", (await load()).status) }));
  };
}

/** @param {Order} order */
export const asOrdered = (order) => order.lines.map((line) => `${line.name} × ${line.quantity}`).join(", ");

/**
 * What is to be handed over. An order of which nothing is left is named by what it had.
 * @param {Order} order
 */
export function summary(order) {
  const left = order.lines.filter((line) => line.quantity_left > 0);
  return left.map((line) => `${line.name} × ${line.quantity_left}`).join(", ") || asOrdered(order);
}

/** @param {Pick<Api<"Offer">, "allergens">} food */
export function allergenNote({ allergens }) {
  if (!allergens) return t("offer.allergensUnknown");
  if (allergens.length === 0) return t("offer.noAllergens");
  return t("offer.allergens", { list: termList("allergen", allergens) });
}

/**
 * Units are called refunded only once the money has gone back.
 * @param {Order} order
 * @param {Api<"OrderLine">} line
 */
function unitsNote(order, { refunded_units: count, quantity_left }) {
  const gone = order.refund?.status === "completed" ? t("order.unitsRefunded", { count }) : t("order.unitsRemoved", { count });
  return h("small", gone, isUncollected(order) && [" · ", h("strong", t("order.unitsLeft", { count: quantity_left }))]);
}

/**
 * @param {Order} order
 * @param {Api<"OrderLine">} line
 */
function amountNote(order, line) {
  const amount = won(line.refunded_amount);
  return h("small", order.refund?.status === "completed" ? t("order.amountRefunded", { amount }) : t("order.amountOwed", { amount }));
}

/** @param {Order} order */
export function receipt(order) {
  const hasAmounts = !("amounts_hidden" in order && order.amounts_hidden);
  /** @param {Api<"OrderLine">} one */
  const line = (one) =>
    h(
      "li",
      h(
        "span",
        `${one.name} × ${one.quantity}`,
        one.recalled && h("small", badge(t("recalled"), "bad")),
        one.refunded_units > 0 && unitsNote(order, one),
        one.refunded_amount > 0 && amountNote(order, one),
        h("small.muted", allergenNote(one), one.tax_free && ` · ${t("tax.free")}`),
      ),
      h("span", hasAmounts && won(one.unit_price * one.quantity)),
    );
  if (!hasAmounts) return h("ul.receipt", order.lines.map(line));
  return [h("ul.receipt", order.lines.map(line), h("li.total", h("span", t("order.total")), h("span", won(order.total)))), taxFacts(order)];
}

/** @param {Order} order */
function taxFacts({ supply_value, vat, tax_free_amount, pay_method, receipt_url, refund }) {
  const isTaxed = supply_value + vat > 0;
  return [
    refund && (isTaxed || tax_free_amount > 0) && h("p.muted.small", t("tax.afterRefunds")),
    facts([
      [t("tax.supply"), isTaxed && won(supply_value)],
      [t("tax.vat"), isTaxed && won(vat)],
      [t("tax.free"), tax_free_amount > 0 && won(tax_free_amount)],
      [t("payMethod"), pay_method && term("payMethod", pay_method)],
    ]),
    receipt_url && h("a.link", { href: receipt_url, target: "_blank", rel: "noreferrer" }, t("order.slip")),
  ];
}

/**
 * The owner has no name here, and nor has a member whose account is erased.
 * @param {Api<"ActedBy">} by
 */
function actedBy({ kind, name }) {
  if (!name) return term("actedBy", kind);
  return kind === "api_key" ? t("actedBy.keyNamed", { name }) : t("actedBy.named", { name });
}

/**
 * @param {Order} order
 * @param {boolean} [isExcused] Whether a no-show must not be called one.
 */
export function timeline(order, isExcused = false) {
  /** @param {Api<"OrderChange">} change */
  const entry = ({ at, event, reason, note, amount, by }) =>
    h(
      "li",
      h("div.spread", h("strong", term("event", event), amount && ` · ${won(amount)}`), h("time.muted.small", dayAndClock(at))),
      by && h("p.muted.small", actedBy(by)),
      reason && !event.startsWith("refund_") && h("p.muted.small", term("reason", reason)),
      note && h("p.small", `“${note}”`),
    );
  /** @param {Api<"OrderChange">} change */
  const told = (change) => (isExcused && change.event === "no_show" ? { ...change, event: "pickup_ended", reason: undefined } : change);
  return h("ol.timeline", order.timeline.map(told).map(entry));
}

/**
 * Names what closing would refund.
 * @param {Order[]} waiting
 * @param {boolean} [hasMore]
 */
export function waitingCase(waiting, hasMore = false) {
  const [more, amount] = [hasMore ? "+" : "", waiting.reduce((sum, order) => sum + refundable(order), 0)];
  return h("p.note", t("order.waiting", { count: waiting.length + more, amount: won(amount) + more }));
}
