import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { moment, pickupTime, won } from "../lib/format.js";
import { reasonField } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { isUncollected, receipt, refundBadge, timeline } from "../lib/orders.js";
import { region } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { allergenWarnings } from "./allergen-warnings.js";
import { loadPaying, paymentStep } from "./hold.js";
import { streetAddress } from "./store-card.js";

// A lapse and a pickup send the customer no notice.
const POLL_MS = 4000;
/** @type {Api<"OrderStatus">[]} */
const STEPS = ["held", "paid", "accepted", "completed"];

/** @param {Api<"Order">} order */
const isUnpaid = (order) => order.status === "held" || order.status === "lapsed";

/** @param {Api<"Order">} order */
const headlineOf = (order) => term("headline", order.payment_unconfirmed ? "unconfirmed" : order.status);

/** @param {Api<"Order">} order */
function adviceOn({ status, actions, total, payment_unconfirmed }) {
  if (!payment_unconfirmed) return h("p.muted", status === "lapsed" && !actions.includes("pay") ? t("pay.tooLate") : term("advice", status));
  return [
    h("p.note.warn", t("unconfirmed.text", { total: won(total) })),
    h("p.muted", status === "cancelled" ? t("unconfirmed.cancelled") : t("unconfirmed.next")),
  ];
}

/** @param {Api<"Order">} order */
function progress({ status }) {
  const reached = STEPS.indexOf(status);
  /** @type {(name: string, i: number) => HTMLElement} */
  const step = (name, i) => h(i <= reached ? "li.reached" : "li", { "aria-current": i === reached ? "step" : null }, term("step", name));
  return reached >= 0 && h("ol.steps", STEPS.map(step));
}

/** @param {Api<"Order">} order */
function ticket(order) {
  return [
    h("img.qr", { src: `/api/v1/orders/${order.id}/pickup-code.png`, alt: t("order.qr"), width: 200, height: 200 }),
    order.pickup_code && h("p.pickup-code", `${order.pickup_code.slice(0, 4)}-${order.pickup_code.slice(4)}`),
    h("p.fact", icon("clock"), pickupTime(order)),
  ];
}

/** @param {Api<"OrderRefund">} refund */
function refundCard({ status, amount, refunded, settled_outside }) {
  const isAllOutside = status === "completed" && settled_outside === refunded;
  return card(
    null,
    h("div.spread", h("h2", t("refund.title")), refundBadge(status)),
    h("progress", { max: amount, value: refunded, "aria-label": t("refund.title") }),
    h(
      "p.small",
      h("strong", t("refund.progress", { refunded: won(refunded), amount: won(amount) })),
      " ",
      !isAllOutside && term("refundText", status),
    ),
    settled_outside > 0 && h("p.note.info", t("refund.outside", { amount: won(settled_outside) })),
  );
}

// These are the order's own, since the store may have changed them or be hidden. An old order may lack them.
/** @param {Api<"Order">} order */
function termsCard(order) {
  const { store_address: address, store_phone: phone, no_show_policy: policy } = order;
  const policyApplies = order.status !== "cancelled" && !order.payment_unconfirmed;
  return card(
    h("a", { href: `#/stores/${order.store_id}` }, order.store_name),
    (address || phone) && h("p.muted.small", address && [streetAddress(address), h("br")], phone && h("a", { href: `tel:${phone}` }, phone)),
    isUnpaid(order) && h("p.fact", icon("clock"), pickupTime(order)),
    receipt(order),
    policy && policyApplies && h("p.note", term("noShow", policy)),
  );
}

/**
 * @param {Api<"Order">} order
 * @param {Refresh} refresh
 */
function cancelling(order, refresh) {
  const usual = isUnpaid(order) ? t("cancel.unpaid") : t("cancel.paid");
  const fields = [h("p", order.payment_unconfirmed ? t("cancel.unconfirmed") : usual), reasonField()];
  const confirm = () =>
    ask({ title: t("cancel.title"), fields, confirm: t("cancel"), danger: true }, (data) =>
      api.post(`/orders/${order.id}/cancel`, { reason: data.get("reason") }).finally(refresh),
    );
  return [
    action(t("cancel"), confirm, { look: "danger", id: "cancel" }),
    order.status === "accepted" && order.cancel_until && h("p.muted.small.centred", t("cancel.until", { when: moment(order.cancel_until) })),
  ];
}

/**
 * @param {{ order: Api<"Order">, paying: import("./hold.js").Paying | null, warnings: Api<"Notice">[] }} shown
 * @param {Refresh} refresh
 */
function drawOrder({ order, paying, warnings }, refresh) {
  return [
    warnings.map(({ title, text }) => h("div.note.bad", { role: "alert" }, h("strong", title), h("p", text))),
    h(
      "section.card.status-card",
      progress(order),
      h("h1", headlineOf(order)),
      !paying?.isUnchecked && adviceOn(order),
      paying && paymentStep(order, paying, refresh),
      isUncollected(order) && ticket(order),
    ),
    order.refund && refundCard(order.refund),
    termsCard(order),
    card(t("order.history"), timeline(order)),
    order.actions.includes("cancel") && cancelling(order, refresh),
  ];
}

/** @param {Visit} visit */
export function orderView({ id, signal }) {
  const spoken = h("p.unseen", { role: "status" });
  const allergens = allergenWarnings();
  async function load() {
    const order = await api.get(`/orders/${id}`);
    const headline = headlineOf(order);
    if (spoken.textContent !== headline && !signal.aborted) {
      fill(spoken, headline);
      window.scrollTo(0, 0);
    }
    const paying = isUnpaid(order) && !order.payment_unconfirmed ? await loadPaying(order) : null;
    const warnings = isUncollected(order) || order.status === "completed" ? await allergens.about(order) : [];
    return { order, paying, warnings };
  }
  const { element, refresh } = region(load, drawOrder);
  onNews(() => {
    allergens.forget();
    refresh();
  }, signal);
  every(POLL_MS, refresh, signal);
  return h("div.stack.narrow", h("a.back", { href: "#/orders" }, icon("back"), t("nav.orders")), element, spoken);
}
