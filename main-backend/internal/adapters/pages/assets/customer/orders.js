import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dayAndClock, won } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { onNews } from "../lib/news.js";
import { statusBadges, summary } from "../lib/orders.js";
import { pagedRegion } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { browseLink } from "./store-card.js";

/** @param {Api<"Order">} order */
function orderLink(order) {
  return h(
    "a.card.order-link",
    { href: `#/orders/${order.id}`, id: `order-${order.id}` },
    h("div.spread", h("h2", order.store_name), statusBadges(order)),
    h("p", summary(order)),
    h("div.spread", h("span.muted.small", dayAndClock(order.placed_at)), h("strong", won(order.total))),
  );
}

/** @param {Visit} visit */
export function ordersView({ signal }) {
  const { element, refresh } = pagedRegion(
    (cursor) => api.get("/orders", { cursor }),
    (orders) => orders.map(orderLink),
    () => empty("receipt", t("orders.none"), browseLink()),
  );
  onNews(refresh, signal);
  return h("div.stack.narrow", heading(t("nav.orders")), element);
}
