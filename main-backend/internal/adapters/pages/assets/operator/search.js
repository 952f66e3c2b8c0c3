// One box for whatever a caller says.
import { h } from "../lib/dom.js";
import { dayAndClock, won } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { orderNumber } from "../lib/orders.js";
import { region } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge } from "../lib/widgets.js";
import { linkCard, searchBox } from "./cases.js";
import { customerBadges } from "./customer.js";
import { main } from "./ops.js";
import { storeBadge } from "./stores.js";

const LONGEST_EMAIL = 254;

/** @param {Api<"FoundOrder">} order */
const foundOrder = ({ id, number, status, store_name, total, placed_at }) =>
  linkCard(`/orders?q=${id}`, orderNumber({ number }), badge(term("status", status)), [store_name, won(total), dayAndClock(placed_at)]);

/** @param {Api<"FoundCustomer">} customer */
const foundCustomer = (customer) =>
  linkCard(`/customers/${customer.id}`, customer.nickname || t("customer"), customerBadges(customer), [customer.email, customer.phone]);

/** @param {Api<"FoundStore">} store */
const foundStore = ({ id, name, status, bname, registration_number }) =>
  linkCard(`/stores?q=${id}`, name, storeBadge(status), [bname, registration_number]);

/** @param {Api<"SearchResults">} results */
function drawResults({ orders, customers, stores, more, history_unavailable }) {
  /** @type {(title: string, cards: Child[]) => Child} */
  const group = (title, cards) => cards.length > 0 && h("section.stack", h("h2", title), cards);
  const groups = [
    group(t("nav.orders"), orders.map(foundOrder)),
    group(t("customers"), customers.map(foundCustomer)),
    group(t("nav.stores"), stores.map(foundStore)),
  ];
  return [
    history_unavailable && h("p.note.warn", t("historyUnavailable")),
    more && h("p.note.info", t("search.more")),
    groups.some(Boolean) ? groups : empty("search", t("search.none")),
  ];
}

/** @param {Visit} visit */
export function searchView({ query }) {
  const q = query.get("q");
  return h(
    "div.stack.narrow",
    heading(t("nav.search")),
    searchBox("/search", query, t("search.label"), LONGEST_EMAIL),
    q ? region(() => main.get("/search", { q }), drawResults).element : h("p.muted", t("search.hint")),
  );
}
