import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { moment, pickupTime, won } from "../lib/format.js";
import { reasonField } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { isUncollected, orderCase, orderNumber, receipt, refundable, refundBadge, sayWhatChanged, timeline } from "../lib/orders.js";
import { region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { allergenWarnings } from "./allergen-warnings.js";
import { check, isBeingChecked, isUnpaid } from "./checking.js";
import { askToComplain, isExcused, loadComplaints, ownComplaint } from "./complaints.js";
import { loadPaying, paymentStep } from "./hold.js";
import { explanation, headlineOf, progress } from "./order-status.js";
import { keepCode, spacedCode } from "./pickup-codes.js";
import { ownRating } from "./rating.js";
import { recallWarning } from "./recalls.js";
import { streetAddress } from "./store-card.js";
import { turnNote } from "./waiting.js";

/**
 * @typedef {object} Extras What is loaded beside the order.
 * @property {import("./hold.js").Paying | null} paying
 * @property {Api<"Notice">[]} warnings
 * @property {Api<"Complaint">[]} complaints
 */

// A lapse and a pickup send the customer no notice.
const POLL_MS = 4000;

/** @param {Api<"Order">} order */
function ticket(order) {
  return [
    h("img.qr", { src: `/api/v1/orders/${order.id}/pickup-code.png`, alt: t("order.qr"), width: 200, height: 200 }),
    order.pickup_code && h("p.pickup-code", spacedCode(order.pickup_code)),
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
/** @param {import("./order-status.js").Standing} standing */
function termsCard({ order, isExcused }) {
  const { store_address: address, store_phone: phone, no_show_policy: policy } = order;
  const policyApplies = order.status !== "cancelled" && !order.payment_unconfirmed && !isExcused;
  return card(
    h("a.link", { href: `#/stores/${order.store_id}` }, order.store_name),
    (address || phone) && h("p.muted.small", address && [streetAddress(address), h("br")], phone && h("a.link", { href: `tel:${phone}` }, phone)),
    isUnpaid(order) && h("p.fact", icon("clock"), pickupTime(order)),
    receipt(order),
    policy && policyApplies && h("p.note", term("noShow", policy)),
    isUnpaid(order) && h("p.muted.small", t("seller.intermediary")),
  );
}

/**
 * @param {Api<"Order">} order
 * @param {boolean} isChecking
 * @param {Refresh} refresh
 */
function cancelling(order, isChecking, refresh) {
  const usual = isUnpaid(order) ? t("cancel.unpaid") : t("cancel.paid", { amount: won(refundable(order)) });
  const fields = [orderCase(order), h("p", order.payment_unconfirmed || isChecking ? t("cancel.unconfirmed") : usual), reasonField()];
  const refused = sayWhatChanged(() => api.get(`/orders/${order.id}`));
  const confirm = () =>
    ask({ title: t("cancel.title"), fields, confirm: t("cancel"), danger: true }, (data) =>
      api
        .post(`/orders/${order.id}/cancel`, { reason: data.get("reason") })
        .catch(refused)
        .finally(refresh),
    );
  return [
    action(t("cancel"), confirm, { look: "danger", id: "cancel" }),
    order.status === "accepted" && order.cancel_until && h("p.muted.small.centred", t("cancel.until", { when: moment(order.cancel_until) })),
  ];
}

/**
 * @param {import("./order-status.js").Standing & Extras} shown
 * @param {Child} ratingCard
 * @param {Refresh} refresh
 */
function drawOrder(shown, ratingCard, refresh) {
  const { order, isChecking, paying, warnings, complaints } = shown;
  return [
    recallWarning(order),
    turnNote(order),
    warnings.map(({ title, text }) => h("div.note.bad", { role: "alert" }, h("strong", title), h("p", text))),
    h(
      "section.card.status-card",
      progress(order),
      h("h1", headlineOf(shown)),
      explanation(shown, Boolean(paying?.options)),
      paying && paymentStep(order, paying, refresh),
      isUncollected(order) && ticket(order),
      h("p.muted.small", orderNumber(order)),
    ),
    complaints.map((complaint) => ownComplaint(complaint, refresh)),
    order.refund && refundCard(order.refund),
    ratingCard,
    termsCard(shown),
    card(t("order.history"), timeline(order, shown.isExcused)),
    order.can_complain && action(t("complain"), () => askToComplain(order, refresh), { id: "complain" }),
    order.actions.includes("cancel") && cancelling(order, isChecking, refresh),
  ];
}

/** @param {Visit} visit */
export function orderView({ id, signal }) {
  const spoken = h("p.unseen", { role: "status" });
  const allergens = allergenWarnings();
  const rating = ownRating(id);
  async function load() {
    const order = await api.get(`/orders/${id}`);
    keepCode(order);
    const isChecking = isBeingChecked(order);
    if (isChecking) check(order.payment_id);
    const [complaints, rated] = await Promise.all([loadComplaints(order), order.can_rate ? rating.load() : null]);
    const standing = { order, isChecking, isExcused: isExcused(order, complaints) };
    const headline = headlineOf(standing);
    if (spoken.textContent !== headline && !signal.aborted) {
      fill(spoken, headline);
      window.scrollTo(0, 0);
    }
    const paying = order.actions.includes("pay") && !isChecking ? await loadPaying(order) : null;
    const warnings = isUncollected(order) || order.status === "completed" ? await allergens.about(order) : [];
    return { ...standing, paying, warnings, complaints, rated };
  }
  const { element, refresh } = region(load, (shown, again) =>
    drawOrder(shown, shown.order.can_rate && rating.draw(shown.order, shown.rated, again), again),
  );
  onNews(() => {
    allergens.forget();
    refresh();
  }, signal);
  every(POLL_MS, refresh, signal);
  return h("div.stack.narrow", backLink("/orders", t("nav.orders")), element, spoken);
}
