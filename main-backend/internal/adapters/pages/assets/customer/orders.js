import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dayAndClock, won } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { onNews } from "../lib/news.js";
import { hasComplained, orderNumber, refundLine, statusBadges, summary } from "../lib/orders.js";
import { pagedRegion, region } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { badge } from "../lib/widgets.js";
import { isBeingChecked } from "./checking.js";
import { keepCode } from "./pickup-codes.js";
import { browseLink } from "./store-card.js";
import { loadPlaces, placesCard } from "./waiting.js";

// The list does not know how a complaint ended, so it calls no order that had one a no-show.
/** @param {Api<"Order">} order */
function orderLink(order) {
  return h(
    "a.card.linked",
    { href: `#/orders/${order.id}`, id: `order-${order.id}` },
    h(
      "div.spread",
      h("h2", order.store_name),
      isBeingChecked(order) ? badge(t("status.checking"), "warn") : statusBadges(order, hasComplained(order)),
    ),
    h("p", summary(order)),
    refundLine(order),
    h("div.spread", h("span.muted.small", `${dayAndClock(order.placed_at)} · ${orderNumber(order)}`), h("strong", won(order.total))),
  );
}

/** @param {string | null} [cursor] */
async function loadPage(cursor) {
  const page = await api.get("/orders", { cursor });
  page.items.forEach(keepCode);
  return page;
}

/** @param {Visit} visit */
export function ordersView({ signal }) {
  const { element, refresh } = pagedRegion(
    loadPage,
    (orders) => orders.map(orderLink),
    () => empty("receipt", t("orders.none"), browseLink()),
  );
  const places = region(loadPlaces, placesCard, null);
  onNews(() => Promise.all([refresh(), places.refresh()]), signal);
  return h("div.stack.narrow", heading(t("nav.orders")), places.element, element);
}
