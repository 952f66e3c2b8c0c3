// What has been sent to one webhook.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { dayAndClock, number } from "../lib/format.js";
import { terms } from "../lib/forms.js";
import { orderNumber } from "../lib/orders.js";
import { pagedRegion } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge, card, facts, segments } from "../lib/widgets.js";
import { storeNames } from "./store-picker.js";

const TONES = { pending: "warn", succeeded: "good", failed: "bad" };

/**
 * @param {string} webhookID
 * @param {Api<"WebhookDelivery">} delivery
 * @param {Refresh} refresh
 */
function deliveryCard(webhookID, { event, status, attempts, last_status, last_problem, next_attempt_at }, refresh) {
  const { store, order } = event.data;
  const replay = () => api.post(`/seller/webhooks/${webhookID}/deliveries/${event.id}/replay`).finally(refresh);
  return card(
    null,
    h("div.spread", h("h3", term("eventType", event.type)), badge(term("deliveryStatus", status), TONES[status])),
    h("p.muted.small", [dayAndClock(event.timestamp), store && storeNames([store.id]), order && orderNumber(order)].filter(Boolean).join(" · ")),
    facts([
      [t("delivery.attempts"), attempts > 0 && number(attempts)],
      [t("delivery.last"), last_status ? `HTTP ${last_status}` : last_problem && term("deliveryProblem", last_problem)],
      [t("delivery.next"), attempts > 0 && next_attempt_at && dayAndClock(next_attempt_at)],
      ["webhook-id", event.id],
    ]),
    (attempts > 0 || status === "failed") && h("div", action(t("delivery.replay"), replay, { look: "compact", id: `replay-${event.id}` })),
  );
}

/**
 * @param {string} webhookID
 * @param {string} status It is empty for all.
 */
export function deliveryList(webhookID, status) {
  const list = pagedRegion(
    (cursor) => api.get(`/seller/webhooks/${webhookID}/deliveries`, { status, cursor }),
    (deliveries, refresh) => deliveries.map((delivery) => deliveryCard(webhookID, delivery, refresh)),
    () => empty("list", t("deliveries.none")),
  );
  /** @type {Choice[]} */
  const choices = [["", t("orders.all")], ...terms("deliveryStatus", ["pending", "failed"])];
  const filter = segments(t("status"), choices, status, (chosen) => go(`/webhooks/${webhookID}`, { status: chosen }));
  return { element: h("section.stack", h("h2", t("deliveries")), filter, list.element), refresh: list.refresh };
}
