import { api } from "../lib/api.js";
import { rateInWords } from "../lib/commission.js";
import { h } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { action } from "../lib/feedback.js";
import { calendarDate, DAY_MS, isoDate, number, won } from "../lib/format.js";
import { field, form, submit, textOf } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { onNews } from "../lib/news.js";
import { now } from "../lib/options.js";
import { region } from "../lib/region.js";
import { go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { card, figures, table } from "../lib/widgets.js";
import { below, may } from "./shop.js";
import { earningsSummary } from "./statements.js";

const USUAL_DAYS = 30;

/** @typedef {{ from: string, to: string }} Period */

/** @type {(query: URLSearchParams) => Period} */
export const periodOf = (query) => ({ from: query.get("from") ?? isoDate(now() - (USUAL_DAYS - 1) * DAY_MS), to: query.get("to") ?? isoDate(now()) });

/**
 * @param {string} path The view that shows the period.
 * @param {Period} period
 */
export function periodForm(path, period) {
  /** @type {(name: "from" | "to", label: string) => HTMLElement} */
  const date = (name, label) => field(label, name, { id: name, type: "date", value: period[name], required: true });
  return form([date("from", t("from")), date("to", t("to"))], submit(t("settlement.show")), (data) => go(path, Object.fromEntries(data)));
}

/** @param {Period} period */
const download = async (period) => saveFile(await api.file(below("/settlement.csv"), period), `settlement-${period.from}-${period.to}.csv`);

/** @param {Api<"PeriodTotals">} whole */
export function totalColumns(whole) {
  /** @type {Column<Api<"PeriodTotals">>[]} */
  const totals = [
    [t("settlement.gross"), (part) => won(part.gross), "number"],
    [t("refunded"), (part) => won(-part.refunded), "number"],
    [t("settlement.net"), (part) => won(part.net), "number"],
    [t("settlement.orders"), (part) => number(part.orders), "number"],
    [t("settlement.meals"), (part) => number(part.meals_saved), "number"],
    [t("settlement.owed"), (part) => won(part.owed), "number"],
    [t("settlement.outside"), (part) => won(part.settled_outside), "number"],
  ];
  if (whole.covered !== 0) totals.push([t("statement.covered"), (part) => won(part.covered), "number"]);
  return totals;
}

/** @param {Api<"Settlement">} settlement */
function drawSettlement(settlement) {
  const totals = totalColumns(settlement);
  /** @type {Column<Api<"SettlementDay">>[]} */
  const columns = [[t("date"), (day) => calendarDate(day.business_date), "unbroken"], ...totals];
  return [
    figures(totals.map(([label, show]) => [label, show(settlement)])),
    card(
      null,
      settlement.days.length > 0 ? table(t("nav.settlement"), columns, settlement.days.toReversed()) : empty("wallet", t("settlement.none")),
    ),
    h("p.muted.small", t("settlement.text"), settlement.covered !== 0 && ` ${t("settlement.coveredText")}`),
  ];
}

/** @param {Visit} visit */
export function settlementView({ query, signal }) {
  const period = periodOf(query);
  const dates = periodForm("/settlement", period);
  function downloadTyped() {
    const data = new FormData(dates);
    return dates.reportValidity() && download({ from: textOf(data, "from"), to: textOf(data, "to") });
  }
  const settlement = region(() => api.get(below("/settlement"), period), drawSettlement);
  const commission = region(
    () => api.get(below("/commission")),
    (rate) => card(t("commission"), h("p", h("strong", rateInWords(rate))), h("p.muted.small", t("commission.text"))),
  );
  const earnings = may("view_statements") ? earningsSummary() : null;
  onNews(() => Promise.all([earnings?.refresh(), settlement.refresh(), commission.refresh()]), signal);
  return [
    heading(t("nav.settlement"), action([icon("download"), t("settlement.csv")], downloadTyped)),
    earnings?.element,
    h("div.period", dates),
    settlement.element,
    commission.element,
  ];
}
