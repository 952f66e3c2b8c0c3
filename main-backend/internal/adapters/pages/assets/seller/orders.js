import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, form, labelled, select, submit, terms } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { pagedRegion } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { segments } from "../lib/widgets.js";
import { orderCard } from "./order-card.js";
import { below, may } from "./shop.js";

// The end of a refund sends the seller no notice.
const POLL_MS = 10_000;

/**
 * The orders of one store or of all, and the view that lists them.
 * @typedef {{ path: string, load: (query: object) => Promise<Page<Api<"StoreOrder">>>, namesStore?: boolean }} Source
 */

/**
 * @param {Record<string, string | undefined>} search
 * @param {Source} source
 */
function searchForm({ status, number, from, to, refund_status }, { path, load }) {
  /** @type {Choice[]} */
  const refunds = [["", t("orders.all")], ...terms("refund", ["pending", "failed", "completed"])];
  const fields = h(
    "div.fields",
    field(t("orders.number"), "number", { value: number, inputmode: "numeric", placeholder: "482-139-057" }),
    (may("see_amounts") || refund_status) && labelled(t("orders.refund"), select({ name: "refund_status" }, refunds, refund_status)),
    field(t("from"), "from", { type: "date", value: from }),
    field(t("to"), "to", { type: "date", value: to }),
  );
  const isUsed = Boolean(number || from || to || refund_status);
  /** @param {FormData} data */
  async function find(data) {
    const wanted = { status, ...Object.fromEntries(data) };
    await load({ ...wanted, limit: 1 }); // A refusal is then shown at its field.
    go(path, wanted);
  }
  const buttons = [isUsed && h("a.button", { href: `#${path}` }, t("orders.clear")), submit(t("search"))];
  return h("details.card.slim", { open: isUsed }, h("summary", t("orders.search")), form(fields, buttons, find));
}

/**
 * @param {Visit} visit
 * @param {Source} source
 */
export function orderSearch({ query, signal }, source) {
  const { path, load, namesStore } = source;
  const search = Object.fromEntries(query);
  /** @type {Choice[]} */
  const choices = [["", t("orders.all")], ["paid,accepted", t("today.toCollect")], ...terms("status", ["completed", "cancelled", "no_show"])];
  const list = pagedRegion(
    (cursor) => load({ ...search, cursor }),
    (orders, refresh) =>
      h(
        "div.columns",
        orders.map((order) => orderCard(order, refresh, { namesStore })),
      ),
    () => empty("receipt", t("orders.none")),
  );
  onNews(list.refresh, signal);
  every(POLL_MS, list.refresh, signal);
  const statuses = segments(t("status"), choices, search.status ?? "", (status) => go(path, { ...search, status }));
  return [searchForm(search, source), statuses, list.element];
}

/** @param {Visit} visit */
export function ordersView(visit) {
  return [heading(t("nav.orders")), orderSearch(visit, { path: "/orders", load: (query) => api.get(below("/orders"), query) })];
}
