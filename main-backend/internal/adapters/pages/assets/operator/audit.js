import { fill, h } from "../lib/dom.js";
import { dayAndClock } from "../lib/format.js";
import { field, form, submit } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { PATIENCE_MS } from "../lib/http.js";
import { every } from "../lib/live.js";
import { region } from "../lib/region.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { drawReport } from "./audit-report.js";
import { doNow, POLL_MS } from "./cases.js";
import { main } from "./ops.js";

/**
 * @param {Api<"ListDailyAudit">} runs
 * @param {Refresh} refresh
 */
function drawDaily({ items }, refresh) {
  const last = items.find((run) => run.report);
  const isRunning = items.length > 0 && !items[0].report;
  return [
    h(
      "div.spread",
      h("h2", t("audit.daily")),
      !isRunning && doNow({ id: "start-audit", label: t("audit.startDaily"), result: t("result.auditStarted") }, () => main.post("/audits"), refresh),
    ),
    isRunning && h("p.note", t("audit.running")),
    h("p.muted", last ? t("audit.covers", { from: dayAndClock(last.from), at: dayAndClock(last.started_at) }) : t("audit.noDaily")),
    last?.report && drawReport(last.report, () => main.post("/audits").then(refresh), "daily"),
  ];
}

function auditOnRequest() {
  const result = h("div.stack", { "aria-live": "polite" });
  /** @param {FormData} data */
  async function run(data) {
    fill(result);
    const report = await main.get("/audit", Object.fromEntries(data), PATIENCE_MS.audit);
    fill(
      result,
      h("p.muted", t("audit.at", { at: dayAndClock(Date.now()) })),
      drawReport(report, () => run(data), "asked"),
    );
  }
  const scope = [
    h("p.muted", t("audit.text")),
    field(t("audit.from"), "from", { type: "date" }),
    field(t("audit.to"), "to", { type: "date" }),
    field(t("audit.store"), "store_id", { hint: t("audit.storeHint") }),
  ];
  return [card(null, form(scope, submit(t("audit.run")), run)), result];
}

// An audit can take minutes, so its form and its result outlast the view.
const onRequest = auditOnRequest();

/** @param {Visit} visit */
export function auditView({ signal }) {
  const daily = region(() => main.get("/audits", { limit: 2 }), drawDaily);
  every(POLL_MS, daily.refresh, signal);
  return [heading(t("nav.audit")), onRequest, daily.element];
}
