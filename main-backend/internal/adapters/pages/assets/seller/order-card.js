import { api } from "../lib/api.js";
import { feeInWords } from "../lib/commission.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { moment, won } from "../lib/format.js";
import { checkbox, reasonField } from "../lib/forms.js";
import {
  asOrdered,
  hasComplained,
  orderCase,
  orderNumber,
  receipt,
  refundable,
  refundLine,
  sayWhatChanged,
  statusBadges,
  summary,
  timeline,
} from "../lib/orders.js";
import { askToRefund } from "../lib/refund-dialog.js";
import { t, termList } from "../lib/text.js";
import { facts } from "../lib/widgets.js";
import { may, storeOf, viewAt } from "./shop.js";

/**
 * An order need not be of the store that is chosen.
 * @type {<Path extends string>(order: Api<"StoreOrder">, path: Path) => `/seller/stores/${string}/orders/${string}${Path}`}
 */
const below = (order, path) => `/seller/stores/${order.store_id}/orders/${order.id}${path}`;

/**
 * @param {Api<"StoreOrder">} order
 * @param {(request: Draft<Api<"SellerCancellation">>) => unknown} cancel
 */
function askToCancel(order, cancel) {
  const fields = [
    orderCase(order),
    h("p", t("refund.goesBack", { amount: won(refundable(order)) })),
    reasonField(t("reason.shown")),
    checkbox(t("cancel.restock"), "restock", false),
  ];
  ask({ title: t("cancel.title"), fields, confirm: t("cancel.confirm"), danger: true }, (data) =>
    cancel({ reason: data.get("reason"), restock: data.has("restock") }),
  );
}

/** @param {Api<"StoreOrder">} order */
function unconfirmedNote({ on_marketplace, store_id }) {
  if (on_marketplace) return h("p.note.bad", t("order.unconfirmedOnMarketplace"));
  if (!may("manage_payment_info", storeOf(store_id))) return h("p.note.bad", t("order.unconfirmedForStaff"));
  return h("p.note.bad", t("order.unconfirmed"), " ", h("a.link", { href: viewAt(store_id, "#/store") }, t("order.newSecret")));
}

/** @param {Api<"StoreOrder">} order */
function customerFacts(order) {
  const { customer, placed_at } = order;
  const allergies = termList("allergen", customer?.allergens ?? []);
  return [
    h("p.muted.small", [orderNumber(order), moment(placed_at), customer?.nickname, customer?.phone].filter(Boolean).join(" · ")),
    allergies && h("p.note.warn", t("order.allergies", { list: allergies })),
  ];
}

/** @type {(order: Api<"StoreOrder">, request: Promise<unknown>, refresh: Refresh) => Promise<unknown>} */
const changing = (order, request, refresh) => request.catch(sayWhatChanged(() => api.get(below(order, "")))).finally(refresh);

/**
 * @param {Api<"StoreOrder">} order
 * @param {Refresh} refresh
 * @param {string} [cardID] That of the order or the complaint on whose card it stands.
 */
export function refundButton(order, refresh, cardID = order.id) {
  const refund = () => askToRefund(order, (request, key) => changing(order, api.post(below(order, "/refund"), request, key), refresh));
  return order.actions.includes("refund") && action(t("refund"), refund, { look: "compact.danger", id: `refund-${cardID}` });
}

/**
 * @param {Api<"StoreOrder">} order
 * @param {Refresh} refresh
 * @param {{ linksToComplaints?: boolean, namesStore?: boolean }} [options]
 */
export function orderCard(order, refresh, { linksToComplaints = true, namesStore = false } = {}) {
  /** @type {(kind: string, label: string, work: () => unknown, look?: string) => HTMLElement} */
  const button = (kind, label, work, look = "compact") => action(label, work, { look, id: `${kind}-${order.id}` });
  /** @param {Promise<unknown>} request */
  const change = (request) => changing(order, request, refresh);
  const accept = () => change(api.post(below(order, "/accept")));
  const cancel = () => askToCancel(order, (request) => change(api.post(below(order, "/cancel"), request)));
  /** @param {Api<"OrderAction">} name */
  const can = (name) => order.actions.includes(name);
  const hasComplaints = linksToComplaints && hasComplained(order) && may("answer_complaints", storeOf(order.store_id));
  return h(
    can("accept") ? "article.card.order.waiting" : "article.card.order",
    namesStore && h("p.small", h("strong", order.store_name)),
    h("div.spread", statusBadges(order), !order.amounts_hidden && h("strong", won(order.total))),
    h("h2", summary(order)),
    summary(order) !== asOrdered(order) && h("p.muted.small", t("order.asOrdered", { list: asOrdered(order) })),
    refundLine(order),
    order.refund_covered > 0 && h("p.small", t("order.covered", { amount: won(order.refund_covered) })),
    customerFacts(order),
    order.payment_unconfirmed && unconfirmedNote(order),
    h(
      "div.row",
      can("accept") && button("accept", t("accept"), accept, "compact.primary"),
      button("details", t("details"), () =>
        openDialog(orderNumber(order), receipt(order), facts([[t("commission"), feeInWords(order)]]), timeline(order)),
      ),
      can("cancel") && button("cancel", t("cancel"), cancel, "compact.danger"),
      refundButton(order, refresh),
      hasComplaints && h("a.button.compact", { href: viewAt(order.store_id, `#/feedback/orders/${order.id}`) }, t("complaint")),
    ),
  );
}
