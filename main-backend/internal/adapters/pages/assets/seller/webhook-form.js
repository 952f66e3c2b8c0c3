// Adds or changes a webhook, and shows its secret.
import { api } from "../lib/api.js";
import { copyBox } from "../lib/copy.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { checkbox, chips, field, terms } from "../lib/forms.js";
import { Refusal } from "../lib/problems.js";
import { t } from "../lib/text.js";
import { storesWith } from "./shop.js";
import { pickedStores, storePicker } from "./store-picker.js";

/** @type {Api<"EventType">[]} */
const EVENT_TYPES = [
  "order.paid",
  "order.accepted",
  "order.completed",
  "order.cancelled",
  "order.no_show",
  "order.recalled",
  "refund.requested",
  "refund.completed",
  "refund.failed",
  "payout.sent",
  "payout.paid",
  "payout.failed",
];

/**
 * An answer that is sent again has no secret.
 * @param {Api<"Webhook">} webhook
 */
export function showSecret({ secret }) {
  const warning = h("p.note.warn", secret ? t("webhook.once") : t("webhook.lost"));
  openDialog(t("webhook.secret"), warning, secret && copyBox(t("webhook.secret"), secret));
}

/**
 * A tick for everything, which hides the single choices.
 * @param {string} label
 * @param {string} name
 * @param {boolean} isAll
 * @param {HTMLElement} choices
 */
function allOrSome(label, name, isAll, choices) {
  const some = h("div", { hidden: isAll }, choices);
  return [checkbox(label, name, isAll, { onchange: () => some.toggleAttribute("hidden") }), some];
}

/** @param {Pick<Api<"Webhook">, "url" | "event_types" | "store_ids">} webhook */
function fieldsOf({ url, event_types, store_ids }) {
  const types = chips(t("webhook.events"), "event_types", terms("eventType", EVENT_TYPES), event_types.length > 0 ? event_types : ["order.paid"]);
  return [
    field(t("webhook.url"), "url", { value: url, required: true, inputmode: "url", autocomplete: "off", hint: t("webhook.urlHint") }),
    allOrSome(t("webhook.allEvents"), "all_events", event_types.length === 0, types),
    allOrSome(t("webhook.allStores"), "all_stores", store_ids.length === 0, storePicker(t("stores"), storesWith("manage_webhooks"), store_ids)),
  ];
}

/**
 * To the API an empty list means all, so an empty choice is never sent.
 * @param {FormData} data
 */
function choicesIn(data) {
  if (!data.has("all_events") && !data.has("event_types")) throw new Refusal(t("webhook.pickEvent"));
  return {
    url: data.get("url"),
    event_types: data.has("all_events") ? [] : data.getAll("event_types"),
    store_ids: data.has("all_stores") ? [] : pickedStores(data),
  };
}

/** @param {Refresh} refresh */
export function askToAdd(refresh) {
  const fields = fieldsOf({ url: "", event_types: [], store_ids: [] });
  ask({ title: t("webhook.add"), fields, confirm: t("webhook.add"), isEditor: true }, async (data, key) => {
    showSecret(await api.post("/seller/webhooks", choicesIn(data), key).finally(refresh));
  });
}

/**
 * @param {Api<"Webhook">} webhook
 * @param {Refresh} refresh
 */
export function askToChange(webhook, refresh) {
  ask({ title: t("webhook"), fields: fieldsOf(webhook), confirm: t("save"), isEditor: true }, (data) =>
    api.put(`/seller/webhooks/${webhook.id}`, choicesIn(data)).finally(refresh),
  );
}
