import { fill, h } from "../lib/dom.js";
import { dayAndClock, monthName, won } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { t, term } from "../lib/text.js";
import { badge, card, sum } from "../lib/widgets.js";
import { longTable } from "./long-table.js";
import { comparisonCard, differenceCards, verdict } from "./month-differences.js";
import { booksLink } from "./orders.js";

const STORE_FIGURES = /** @type {const} */ (["sales", "refunds", "supply_value", "vat", "exempt_sales", "fees", "covered", "payouts", "balance"]);

/** @param {Api<"MonthFigures">} totals */
function salesCard({ sales, refunds, supply_value, vat, exempt_sales, unsold_charges }) {
  /** @type {[string, Child]} */
  const net = [t("month.net"), won(sales - refunds)];
  return card(
    t("month.salesAndTax"),
    sum(
      [
        [t("figure.sales"), won(sales)],
        [t("figure.refunds"), won(-refunds)],
      ],
      net,
    ),
    h("p.small", t("month.tax", { supply: won(supply_value), vat: won(vat), exempt: won(exempt_sales) })),
    unsold_charges !== 0 && h("p.muted.small", t("month.unsold", { amount: won(unsold_charges) })),
  );
}

/** @param {Api<"MonthFigures">} totals */
function balanceCard(totals) {
  return card(
    t("month.owed"),
    sum(
      [
        [t("month.opening"), won(totals.opening_balance)],
        [t("month.takings"), won(totals.sales - totals.own_sales - (totals.refunds - totals.own_refunds))],
        [t("month.covered"), totals.covered !== 0 && won(totals.covered)],
        [t("statement.fee", { vat: won(Math.abs(totals.fee_vat)) }), won(-totals.fees)],
        [
          totals.settled_outside < 0 ? t("statement.settledByStore") : t("statement.settledOutside"),
          totals.settled_outside !== 0 && won(-totals.settled_outside),
        ],
        [t("month.received"), totals.received !== 0 && won(totals.received)],
        [t("figure.payouts"), won(-totals.payouts)],
      ],
      [t("month.closing"), won(totals.balance)],
    ),
  );
}

/** @param {string} text */
const searchable = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\s\p{Cf}\p{Pd}]/gu, "")
    .toLowerCase();

/** @param {Api<"MonthStore">[]} stores */
function storesCard(stores) {
  /** @type {(name: (typeof STORE_FIGURES)[number]) => Column<Api<"MonthStore">>} */
  const amounts = (name) => [term("figure", name), (store) => won(store[name]), "number"];
  /** @type {Column<Api<"MonthStore">>[]} */
  const columns = [
    [t("store"), (store) => [booksLink(store.store_id, store.name), h("p.muted.small", store.registration_number)], "wide"],
    ...STORE_FIGURES.map(amounts),
  ];
  const words = stores.map(({ name, registration_number, store_id }) => [name, registration_number, store_id].map(searchable).join(" "));
  const found = h("div");
  /** @param {string} wanted */
  function show(wanted) {
    const rows = stores.filter((_, i) => words[i].includes(wanted));
    fill(found, rows.length > 0 ? longTable(t("nav.stores"), columns, rows) : h("p.muted", t("stores.none")));
  }
  /** @param {Event} event */
  const oninput = ({ target }) => target instanceof HTMLInputElement && show(searchable(target.value));
  show("");
  return card(t("nav.stores"), field(t("month.find"), "q", { type: "search", oninput }), found);
}

/**
 * @param {Api<"MonthClose">} month
 * @param {number} comparedAt
 */
export function drawMonth(month, comparedAt) {
  const stores = month.stores ?? [];
  return [
    h("div.spread", h("h2", monthName(month.month)), month.final ? badge(t("month.final"), "good") : badge(t("month.open"), "warn")),
    h("p.muted.small", t("audit.at", { at: dayAndClock(comparedAt) }), !month.final && ` · ${t("month.openText")}`),
    verdict(month),
    h("div.columns.even", salesCard(month.totals), balanceCard(month.totals)),
    comparisonCard(month),
    differenceCards(month.differences ?? [], new Map(stores.map((store) => [store.store_id, store.name]))),
    stores.length > 0 && storesCard(stores),
  ];
}
