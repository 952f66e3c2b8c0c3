import { api, repeatablePost } from "../lib/api.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { moment, won } from "../lib/format.js";
import { checkbox, field, reasonField } from "../lib/forms.js";
import { Problem } from "../lib/http.js";
import { asOrdered, receipt, statusBadges, summary, timeline } from "../lib/orders.js";
import { t, termList } from "../lib/text.js";
import { below } from "./shop.js";

const post = repeatablePost();

/** @param {Api<"OrderLine">} line */
const hasUnitsLeft = (line) => line.quantity_left > 0;

/**
 * @param {Api<"StoreOrder">} order
 * @param {Refresh} refresh
 */
function askToCancel(order, refresh) {
  const fields = [h("p", t("cancel.text")), reasonField(t("reason.shown")), checkbox(t("cancel.restock"), "restock", false)];
  ask({ title: t("cancel.title"), fields, confirm: t("cancel.confirm"), danger: true }, (data) =>
    api.post(below(`/orders/${order.id}/cancel`), { reason: data.get("reason"), restock: data.has("restock") }).finally(refresh),
  );
}

/**
 * @param {Api<"StoreOrder">} order
 * @param {Refresh} refresh
 */
function askToRefund(order, refresh) {
  /** @param {Api<"OrderLine">} line */
  const units = ({ name, product_id, quantity_left: count }) =>
    field(name, product_id, { type: "number", min: 0, max: count, value: 0, hint: t("refund.most", { count }) });
  const fields = [h("p", t("refund.text")), order.lines.filter(hasUnitsLeft).map(units), reasonField(t("reason.shown"))];
  ask({ title: t("refund"), fields, confirm: t("refund"), danger: true }, (data) => {
    const lines = order.lines.map(({ product_id }) => ({ product_id, quantity: Number(data.get(product_id)) })).filter((line) => line.quantity);
    if (lines.length === 0) throw new Problem(0, { code: "no_units" });
    return post(below(`/orders/${order.id}/refund`), { lines, reason: data.get("reason") }).finally(refresh);
  });
}

/** @param {Api<"StoreOrder">} order */
function customerFacts({ customer, placed_at }) {
  const allergies = termList("allergen", customer?.allergens ?? []);
  return [
    h("p.muted.small", [moment(placed_at), customer?.nickname, customer?.phone].filter(Boolean).join(" · ")),
    allergies && h("p.note.warn", t("order.allergies", { list: allergies })),
  ];
}

/**
 * @param {Api<"StoreOrder">} order
 * @param {Refresh} refresh
 */
export function orderCard(order, refresh) {
  /** @type {(kind: string, label: string, work: () => unknown, look?: string) => HTMLElement} */
  const button = (kind, label, work, look = "compact") => action(label, work, { look, id: `${kind}-${order.id}` });
  const accept = () => api.post(below(`/orders/${order.id}/accept`)).finally(refresh);
  /** @param {Api<"OrderAction">} name */
  const may = (name) => order.actions.includes(name);
  return h(
    order.status === "paid" ? "article.card.order.waiting" : "article.card.order",
    h("div.spread", statusBadges(order), h("strong", won(order.total))),
    h("h2", summary(order)),
    summary(order) !== asOrdered(order) && h("p.muted.small", t("order.asOrdered", { list: asOrdered(order) })),
    customerFacts(order),
    order.payment_unconfirmed && h("p.note.bad", t("order.unconfirmed"), " ", h("a", { href: "#/store" }, t("order.newSecret"))),
    h(
      "div.row",
      may("accept") && button("accept", t("accept"), accept, "compact.primary"),
      button("details", t("details"), () => openDialog(t("details"), receipt(order), timeline(order))),
      may("cancel") && button("cancel", t("cancel"), () => askToCancel(order, refresh), "compact.danger"),
      may("refund") && !may("cancel") && button("refund", t("refund"), () => askToRefund(order, refresh), "compact.danger"),
    ),
  );
}
