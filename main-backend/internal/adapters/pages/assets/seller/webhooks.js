// The addresses that get the events of the owner's stores: all of them, and one with its deliveries.
import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { dayAndClock, number } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { every } from "../lib/live.js";
import { pagedRegion, region } from "../lib/region.js";
import { backLink, go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t, term, termList } from "../lib/text.js";
import { badge, card, facts } from "../lib/widgets.js";
import { storeNames } from "./store-picker.js";
import { deliveryList } from "./webhook-deliveries.js";
import { askToAdd, askToChange, showSecret } from "./webhook-form.js";

// A delivery moves on without a notice.
const POLL_MS = 3000;

/** @param {Api<"Webhook">} webhook */
function stateOf({ enabled, failing_since }) {
  if (!enabled) return badge(t("webhook.off"), "bad");
  return failing_since ? badge(t("webhook.failing"), "warn") : badge(t("webhook.on"), "good");
}

/** @param {Api<"Webhook">} webhook */
function summary(webhook) {
  const { url, event_types, store_ids, failing_since } = webhook;
  return [
    h("p", h("strong", url)),
    h("div", stateOf(webhook)),
    facts([
      [t("webhook.events"), termList("eventType", event_types) || t("webhook.allEvents")],
      [t("stores"), store_ids.length > 0 ? storeNames(store_ids) : t("webhook.allStores")],
      [t("webhook.failingSince"), failing_since && dayAndClock(failing_since)],
    ]),
  ];
}

function listView() {
  // The newest is last, and a long page keeps it in sight.
  const list = pagedRegion(
    (cursor) => api.get("/seller/webhooks", { limit: 100, cursor }),
    (webhooks) =>
      webhooks.map((webhook) => h("a.card.linked.stack", { href: `#/webhooks/${webhook.id}`, id: `webhook-${webhook.id}` }, summary(webhook))),
    () => empty("pulse", t("webhooks.none")),
  );
  const add = action([icon("plus"), t("webhook.add")], () => askToAdd(list.refresh), { look: "primary", id: "add" });
  return h("div.stack.narrow", backLink("/more", t("nav.more")), heading(t("webhooks"), add), h("p.muted.small", t("webhooks.text")), list.element);
}

/**
 * @param {Api<"Webhook">} webhook
 * @param {Refresh} refresh
 */
function webhookCard(webhook, refresh) {
  const { id, url, enabled, disabled_reason } = webhook;
  const test = () => api.post(`/seller/webhooks/${id}/test`).finally(refresh);
  const enable = () => api.post(`/seller/webhooks/${id}/enable`).finally(refresh);
  async function replayFailed() {
    const { replayed } = await api.post(`/seller/webhooks/${id}/replay-failed`).finally(refresh);
    toast(t("webhook.replayed", { count: number(replayed) }));
  }
  const rotate = () =>
    ask({ title: t("webhook.rotate"), fields: h("p", t("webhook.rotateText")), confirm: t("webhook.rotate") }, async (_, key) => {
      showSecret(await api.post(`/seller/webhooks/${id}/rotate-secret`, undefined, key));
    });
  const remove = () =>
    ask({ title: t("webhook.delete"), fields: h("p", t("webhook.deleteText", { url })), confirm: t("webhook.delete"), danger: true }, async () => {
      await api.delete(`/seller/webhooks/${id}`);
      go("/webhooks");
    });
  return card(
    null,
    summary(webhook),
    disabled_reason && h("p.note.bad", `${term("webhookOff", disabled_reason)} ${t("webhook.catchUp")}`),
    h(
      "div.row",
      !enabled && action(t("webhook.enable"), enable, { look: "compact.primary", id: "enable" }),
      enabled && action(t("webhook.test"), test, { look: "compact.primary", id: "test" }),
      enabled && action(t("webhook.replayFailed"), replayFailed, { look: "compact", id: "replay-failed" }),
      action(t("edit"), () => askToChange(webhook, refresh), { look: "compact", id: "edit" }),
      action(t("webhook.rotate"), rotate, { look: "compact", id: "rotate" }),
      action(t("webhook.delete"), remove, { look: "compact.danger", id: "delete" }),
    ),
  );
}

/** @param {Visit} visit */
function oneView({ id, query, signal }) {
  const deliveries = deliveryList(id, query.get("status") ?? "");
  const shown = region(
    () => api.get(`/seller/webhooks/${id}`),
    (webhook) => webhookCard(webhook, refresh),
  );
  /** @type {Refresh} */
  const refresh = async () => {
    await Promise.all([shown.refresh(), deliveries.refresh()]);
  };
  every(POLL_MS, refresh, signal);
  return h("div.stack.narrow", backLink("/webhooks", t("webhooks")), heading(t("webhook")), shown.element, deliveries.element);
}

/** @param {Visit} visit */
export const webhooksView = (visit) => (visit.id ? oneView(visit) : listView());
