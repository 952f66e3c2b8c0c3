// Where a seller's notice leads, and when it counts as seen.
import { api } from "../lib/api.js";
import { withQuery } from "../lib/http.js";
import { announce } from "../lib/news.js";
import { pathOf } from "../lib/places.js";
import { may, shop, storeOf, viewAt } from "./shop.js";

/**
 * Any other notice without an order is about the store's settings, which have its payout account too.
 * @type {Partial<Record<Api<"Notice">["kind"], string>>}
 */
const SUBJECTS = {
  commission_changed: "#/settlement",
  statement_issued: "#/settlement/statements",
  payout_failed: "#/settlement/statements",
  store_product_recalled: "#/",
  store_found_closed: "#/orders?status=cancelled",
};

/** @param {Api<"Notice">} notice */
function viewOf({ kind, store_id, order_id, order_number }) {
  if (kind.startsWith("store_complaint_")) return `#/feedback/orders/${order_id}`;
  if (order_number) return withQuery("#/orders", { number: order_number });
  const store = storeOf(store_id);
  return store && !may("edit_store", store) ? "#/" : (SUBJECTS[kind] ?? "#/store");
}

/** @param {Api<"Notice">} notice */
export const subjectOf = (notice) => (notice.kind === "webhook_disabled" ? "#/webhooks" : viewAt(notice.store_id, viewOf(notice)));

/** @param {Api<"Notice">} notice */
export const isOnToday = ({ kind, store_id }) =>
  ["order_received", "order_collected"].includes(kind) && store_id === shop.store?.id && pathOf(location.hash) === "/";

/** @param {Api<"Notice">} notice */
const isSeenOrder = (notice) => notice.kind === "order_received" && (isOnToday(notice) || subjectOf(notice) === location.hash);

async function markSeenOrders() {
  if (document.hidden || !shop.store || !["/", "/orders"].includes(pathOf(location.hash))) return;
  const seen = (await api.get("/me/notices", { unread: true, limit: 100 })).items.filter(isSeenOrder);
  for (const { id } of seen) await api.post(`/me/notices/${id}/read`);
  if (seen.length > 0) announce();
}

/** Ends the reminders of the orders that came while nobody was looking. After a failure they go on, which is safe. */
export function followSeenOrders() {
  const look = () => markSeenOrders().catch(() => {});
  addEventListener("hashchange", look);
  document.addEventListener("visibilitychange", look);
  look();
}
