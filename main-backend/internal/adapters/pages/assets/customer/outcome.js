import { paymentAPI } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { hasStatus, PATIENCE_MS } from "../lib/http.js";
import { region } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { gatewayMessages, gatewayNote } from "./payment.js";

/**
 * @param {string} paymentID
 * @returns {Promise<Pay<"PaymentOutcome">["outcome"] | "unknown">} "unknown" while nobody can tell.
 */
async function loadOutcome(paymentID) {
  try {
    return (await paymentAPI.get(`/payments/${paymentID}/outcome`, {}, PATIENCE_MS.quick)).outcome;
  } catch (error) {
    if (hasStatus(error, 404)) throw error;
    return "unknown";
  }
}

/**
 * For a browser that has come back from the payment window, and is not signed in as the order's customer.
 * @param {Visit} visit
 */
export function outcomeView({ id, query }) {
  const orderID = query.get("order");
  const order = orderID ? `#/orders/${encodeURIComponent(orderID)}` : "#/orders";
  const { element } = region(
    () => loadOutcome(id),
    (outcome, refresh) =>
      h(
        "section.card.status-card",
        h("h1", term("outcome", outcome)),
        h("p.muted", term("outcomeAdvice", outcome)),
        ["failed", "not_paid"].includes(outcome) && gatewayNote(gatewayMessages.get(id)),
        h("div.pay-buttons", h("a.button.primary", { href: order }, t("outcome.order")), action(t("outcome.again"), refresh, { id: "check-again" })),
      ),
  );
  return h("div.stack.narrow", element);
}
