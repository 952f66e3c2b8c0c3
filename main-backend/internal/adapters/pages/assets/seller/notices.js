// Where a seller's notice leads.
import { withQuery } from "../lib/http.js";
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
