// All of the seller's stores as one.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { pagedRegion } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge, card, figures, segments, table } from "../lib/widgets.js";
import { orderSearch } from "./orders.js";
import { periodForm, periodOf, totalColumns } from "./settlement.js";
import { storesWith, viewAt } from "./shop.js";

// So many stores send so many notices that the dashboard does not follow them.
const POLL_MS = 10_000;
const STORES_A_PAGE = 50;

/** @param {string} current */
function chainHeading(current) {
  /** @type {Choice[]} */
  const views = [
    ["/branches", t("branches.today")],
    ["/branches/orders", t("branches.orders")],
  ];
  if (storesWith("view_reports").length > 0) views.push(["/branches/settlement", t("branches.settlement")]);
  return heading(t("branches"), segments(t("branches"), views, current, go));
}

/**
 * A row for each store, below the total of all.
 * @template Figures
 * @template {Figures & { store_name: string }} Row
 * @param {(cursor?: string) => Promise<Page<Row> & { total?: Figures }>} loadPage
 * @param {(row: Row) => Child} name
 * @param {(total: Figures) => Column<Figures>[]} columnsFor
 */
function storeTable(loadPage, name, columnsFor) {
  /** @type {(rows: Row[], refresh: Refresh, total?: Figures) => Child} */
  function draw(rows, _, total) {
    if (!total) return null;
    const columns = columnsFor(total);
    return [
      figures(columns.map(([label, show]) => [label, show(total)])),
      card(null, table(t("stores"), [[t("nav.store"), name, "wide"], ...columns], rows)),
    ];
  }
  return pagedRegion(loadPage, draw, () => empty("store", t("stores.noMatch")));
}

/** @returns {Column<Api<"Activity">>[]} */
const activityColumns = () => [
  [t("branches.toAccept"), (day) => number(day.to_accept), "number"],
  [t("branches.toHandOver"), (day) => number(day.to_hand_over), "number"],
  [t("sold"), (day) => number(day.sold), "number"],
  [t("left"), (day) => number(day.available), "number"],
];

/** @param {Api<"Branch">} branch */
function branchState({ status, taking_orders }) {
  if (status !== "published") return badge(term("store", status), "warn");
  return taking_orders ? badge(t("today.open"), "good") : badge(t("today.closed"));
}

/** @param {Visit} visit */
export function chainTodayView({ signal }) {
  const board = storeTable(
    (cursor) => api.get("/seller/dashboard", { limit: STORES_A_PAGE, cursor }),
    (branch) => [h("div", h("a.link", { href: viewAt(branch.store_id, "#/") }, branch.store_name)), branchState(branch)],
    activityColumns,
  );
  every(POLL_MS, board.refresh, signal);
  return [chainHeading("/branches"), h("div.overview", board.element), h("p.muted.small", t("branches.text"))];
}

/** @param {Visit} visit */
export function chainOrdersView(visit) {
  const path = "/branches/orders";
  return [chainHeading(path), orderSearch(visit, { path, load: (query) => api.get("/seller/orders", query), namesStore: true })];
}

/** @param {Visit} visit */
export function chainSettlementView({ query }) {
  const [path, period] = ["/branches/settlement", periodOf(query)];
  const settlement = storeTable(
    (cursor) => api.get("/seller/settlement", { ...period, limit: STORES_A_PAGE, cursor }),
    (branch) => h("a.link", { href: viewAt(branch.store_id, `#/settlement?${new URLSearchParams(period)}`) }, branch.store_name),
    totalColumns,
  );
  return [chainHeading(path), h("div.period", periodForm(path, period)), settlement.element, h("p.muted.small", t("settlement.text"))];
}
