import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { terms } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { pagedRegion } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { segments } from "../lib/widgets.js";
import { orderCard } from "./order-card.js";
import { below } from "./shop.js";

// The end of a refund sends the seller no notice.
const POLL_MS = 10_000;

/** @param {Visit} visit */
export function ordersView({ query, signal }) {
  const status = query.get("status") ?? "";
  const ended = terms("status", ["completed", "cancelled", "no_show"]);
  /** @type {Choice[]} */
  const choices = [["", t("orders.all")], ["paid,accepted", t("today.toCollect")], ...ended];
  const list = pagedRegion(
    (cursor) => api.get(below("/orders"), { status, cursor }),
    (orders, refresh) =>
      h(
        "div.columns",
        orders.map((order) => orderCard(order, refresh)),
      ),
    () => empty("receipt", t("orders.none")),
  );
  onNews(list.refresh, signal);
  every(POLL_MS, list.refresh, signal);
  return [heading(t("nav.orders")), segments(t("status"), choices, status, (value) => go("/orders", { status: value })), list.element];
}
