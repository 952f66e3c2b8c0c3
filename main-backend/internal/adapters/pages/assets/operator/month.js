import { fill, h } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { action } from "../lib/feedback.js";
import { monthName } from "../lib/format.js";
import { form, labelled, select, submit } from "../lib/forms.js";
import { PATIENCE_MS } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { loadOptions, now } from "../lib/options.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { financeHeading } from "./finance.js";
import { drawMonth } from "./month-report.js";
import { main } from "./ops.js";

const MONTHS_OFFERED = 72;

/** The months of the books, which are Korea's, from the present one back. */
function months() {
  const [year, month] = new Date(now()).toLocaleDateString("sv", { timeZone: "Asia/Seoul" }).split("-").map(Number);
  return Array.from({ length: MONTHS_OFFERED }, (_, back) => new Date(Date.UTC(year, month - 1 - back)).toISOString().slice(0, "2026-03".length));
}

function monthOnRequest() {
  const offered = months();
  /** @type {Choice[]} */
  const choices = offered.map((month) => [month, monthName(month)]);
  const list = select({ name: "month" }, choices, offered[1]);
  const result = h("div.stack");
  async function compare() {
    fill(result, h("p.note", { role: "status" }, t("month.comparing")));
    const month = await main.get(`/finance/months/${list.value}`, undefined, PATIENCE_MS.month).finally(() => fill(result));
    fill(result, drawMonth(month, now()));
  }
  async function download() {
    const month = list.value;
    saveFile(await main.file(`/finance/months/${month}.csv`), `month-${month}.csv`);
  }
  const buttons = [action([icon("download"), t("month.csv")], download), submit(t("month.compare"))];
  return [card(null, form(labelled(t("month.which"), list, t("month.hint")), buttons, compare)), result];
}

/**
 * A comparison asks PortOne about every payment, so it starts only when asked for, and its result outlasts the view.
 * @type {Child}
 */
let onRequest;

export async function monthView() {
  if (!onRequest) await loadOptions();
  onRequest ??= monthOnRequest();
  return [financeHeading("month"), onRequest];
}
