import { feeInWords } from "../lib/commission.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { won } from "../lib/format.js";
import { labelled, select, terms } from "../lib/forms.js";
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
import { customerOf, NO_CONTACT } from "./contact.js";
import { sayWhichLimit } from "./limits.js";
import { main, may } from "./ops.js";

/** @param {string} idOrNumber */
export const loadOrder = (idOrNumber) => main.get(`/orders/${encodeURIComponent(idOrNumber)}`, NO_CONTACT);

/** @type {(id: string, name: string) => HTMLElement} */
export const storeLink = (id, name) => h("a.link", { href: `#/stores?q=${id}` }, name || id);

/** @type {(id: string, name: string) => HTMLElement} */
export const booksLink = (id, name) => h("a.link", { href: `#/stores/${id}` }, name || id);

/** @type {(id: string, number: string) => HTMLElement} */
export const orderLink = (id, number) => h("a.link", { href: `#/orders?q=${id}` }, orderNumber({ number }));

export const bearerField = () =>
  labelled(t("bearer"), select({ name: "borne_by" }, terms("bearer", ["store", "marketplace"]), "store"), t("bearer.hint"));

/**
 * @param {Api<"SupportOrder">} order
 * @param {Refresh} refresh
 */
function refundButton(order, refresh) {
  const refused = sayWhatChanged(() => loadOrder(order.id));
  const refund = () =>
    askToRefund(
      order,
      async (request, key) => {
        await main.post(`/orders/${order.id}/refund`, request, key, NO_CONTACT).catch(sayWhichLimit).catch(refused).finally(refresh);
        toast(t("result.requested"));
      },
      { extraFields: bearerField(), readExtra: (data) => ({ borne_by: data.get("borne_by") }) },
    );
  return action(t("refund"), refund, { look: "compact.danger", id: "refund" });
}

/**
 * @param {Api<"SupportOrder">} order
 * @param {Child} [buttons]
 */
export function orderCards(order, buttons) {
  return [
    caseCard(
      { title: orderNumber(order), at: order.placed_at, badges: statusBadges(order) },
      facts([
        [t("store"), storeLink(order.store_id, order.store_name)],
        [t("customer"), customerOf(order)],
        [t("payment"), h("code", order.payment_id)],
        [t("order.account"), order.on_marketplace && t("marketplace")],
        [t("commission"), feeInWords(order)],
      ]),
      receipt(order),
      refundLine(order),
      order.refund_covered > 0 && h("p.small", t("order.covered", { amount: won(order.refund_covered) })),
      buttons && h("div.row", buttons),
    ),
    card(t("order.history"), timeline(order)),
  ];
}

/**
 * @param {Api<"SupportOrder"> | null} order
 * @param {Refresh} refresh
 */
function drawOrder(order, refresh) {
  if (!order) return empty("search", t("orders.none"));
  return orderCards(order, [
    order.actions.includes("refund") && refundButton(order, refresh),
    may("decide_complaints") && h("a.button.compact", { href: `#/complaints?order_id=${order.id}` }, t("order.complaints")),
  ]);
}

/** @param {Visit} visit */
export function ordersView({ query, signal }) {
  const wanted = query.get("q");
  const found = wanted ? region(() => loadOrder(wanted).catch(nullIf(404)), drawOrder) : null;
  if (found) every(POLL_MS, found.refresh, signal);
  return h("div.stack.narrow", heading(t("nav.orders")), searchBox("/orders", query, t("orders.find")), found?.element);
}
