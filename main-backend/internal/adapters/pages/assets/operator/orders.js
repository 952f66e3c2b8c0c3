import { feeInWords } from "../lib/commission.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { heading } from "../lib/frame.js";
import { nullIf } from "../lib/http.js";
import { every } from "../lib/live.js";
import { orderNumber, receipt, refundLine, sayWhatChanged, statusBadges, timeline } from "../lib/orders.js";
import { askToRefund } from "../lib/refund-dialog.js";
import { region } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { card, facts } from "../lib/widgets.js";
import { caseCard, POLL_MS, searchBox } from "./cases.js";
import { main } from "./ops.js";

/** @param {string} idOrNumber */
export const loadOrder = (idOrNumber) => main.get(`/orders/${encodeURIComponent(idOrNumber)}`);

/** @param {Api<"SupportOrder">} order */
export const contactOf = ({ contact, customer }) =>
  [customer?.nickname, contact?.phone || customer?.phone, contact?.email].filter(Boolean).join(" · ");

/** @type {(id: string, name: string) => HTMLElement} */
export const storeLink = (id, name) => h("a.link", { href: `#/stores?q=${id}` }, name || id);

/** @type {(id: string, name: string) => HTMLElement} */
export const booksLink = (id, name) => h("a.link", { href: `#/stores/${id}` }, name || id);

/**
 * @param {Api<"SupportOrder"> | null} order
 * @param {Refresh} refresh
 */
function drawOrder(order, refresh) {
  if (!order) return empty("search", t("orders.none"));
  const refused = sayWhatChanged(() => loadOrder(order.id));
  const refund = () =>
    askToRefund(order, async (request, key) => {
      await main.post(`/orders/${order.id}/refund`, request, key).catch(refused).finally(refresh);
      toast(t("result.requested"));
    });
  return [
    caseCard(
      { title: orderNumber(order), at: order.placed_at, badges: statusBadges(order) },
      facts([
        [t("store"), storeLink(order.store_id, order.store_name)],
        [t("customer"), contactOf(order)],
        [t("payment"), h("code", order.payment_id)],
        [t("order.account"), order.on_marketplace && t("marketplace")],
        [t("commission"), feeInWords(order)],
      ]),
      receipt(order),
      refundLine(order),
      order.actions.includes("refund") && h("div", action(t("refund"), refund, { look: "compact.danger", id: "refund" })),
    ),
    card(t("order.history"), timeline(order)),
  ];
}

/** @param {Visit} visit */
export function ordersView({ query, signal }) {
  const wanted = query.get("q");
  const found = wanted ? region(() => loadOrder(wanted).catch(nullIf(404)), drawOrder) : null;
  if (found) every(POLL_MS, found.refresh, signal);
  return h("div.stack.narrow", heading(t("nav.orders")), searchBox("/orders", query, t("orders.find")), found?.element);
}
