import { paymentAPI } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { won } from "../lib/format.js";
import { hasCode, hasStatus, PATIENCE_MS } from "../lib/http.js";
import { now } from "../lib/options.js";
import { explain } from "../lib/problems.js";
import { t, term } from "../lib/text.js";
import { sayIfBlocked } from "./block.js";
import { gatewayMessages, gatewayNote, pay } from "./payment.js";
import { isStoppedByRecall, noteIfRecalled } from "./recalls.js";

/** @import { Way } from "./payment.js" */
/** @typedef {{ options?: Pay<"PaymentOptions">, problem?: string, message?: string }} Paying */

const URGENT_SECONDS = 60;

/** @param {string} deadline */
function countdown(deadline) {
  const timer = h("p.countdown", { role: "timer" });
  function tick() {
    const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - now()) / 1000));
    fill(timer, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    timer.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    setTimeout(() => timer.isConnected && tick(), 500);
  }
  tick();
  return timer;
}

/**
 * An order is shown, and can be cancelled, even while it cannot be paid.
 * @param {Api<"Order">} order
 * @returns {Promise<Paying>}
 */
export async function loadPaying(order) {
  const { store_id, payment_id } = order;
  if (isStoppedByRecall(order)) return { problem: t("recall.cannotPay") };
  const paying = await paymentAPI.get(`/stores/${store_id}/payment-options`, { payment_id }, PATIENCE_MS.quick).then(
    (options) => (options.unavailable ? { problem: t("problem.store_payment_unavailable") } : { options }),
    (error) => ({ problem: hasStatus(error, 404) ? t("problem.store_payment_unavailable") : explain(error) }),
  );
  return { ...paying, message: gatewayMessages.get(payment_id) };
}

/**
 * @param {Api<"Order">} order
 * @param {Pay<"PaymentOptions">} options
 * @param {Refresh} refresh
 */
function waysToPay(order, { pg_provider, pay_methods, easy_pay_providers, customer_fields }, refresh) {
  const total = won(order.total);
  /** @param {unknown} error */
  async function sayWhy(error) {
    if (noteIfRecalled(order, error)) return;
    // Paying after a lapse takes the units again, which a block forbids.
    if (!hasCode(error, ["invalid_order_state"]) || order.status !== "lapsed" || !(await sayIfBlocked())) throw error;
  }
  /** @type {(label: string, choice: Way, attributes: Attributes) => HTMLElement} */
  const way = (label, choice, attributes) => action(label, () => pay(order, choice, customer_fields).catch(sayWhy).finally(refresh), attributes);
  const main = { look: "primary.large", id: "pay" };
  /** @type {Way} */
  const easyPay = { pay_method: "easy_pay" };
  if (!pay_methods.includes("card")) return way(t("pay.wallet", { total, wallet: term("gateway", pg_provider ?? "") }), easyPay, main);

  /** @param {string} name */
  const wallet = (name) => way(term("wallet", name), { ...easyPay, easy_pay_provider: name }, { look: "compact", id: `pay-${name}` });
  return [
    way(t("pay.card", { total }), { pay_method: "card" }, main),
    easy_pay_providers.length > 0
      ? h("fieldset", h("legend.muted", t("pay.wallets")), h("div.wallets", easy_pay_providers.map(wallet)))
      : pay_methods.includes("easy_pay") && way(t("pay.easy"), easyPay, { id: "easy-pay" }),
  ];
}

/**
 * The time that is left to pay, and the ways to. A lapsed order can still be paid if its units are there.
 * @param {Api<"Order">} order
 * @param {Paying} paying
 * @param {Refresh} refresh
 */
export function paymentStep(order, { options, problem, message }, refresh) {
  return [
    order.hold_expires_at && countdown(order.hold_expires_at),
    gatewayNote(message),
    message && options && order.hold_expires_at && h("p.small", t("pay.again")),
    options ? h("div.pay-buttons", waysToPay(order, options, refresh)) : h("p.note.warn", { role: "alert" }, problem),
  ];
}
