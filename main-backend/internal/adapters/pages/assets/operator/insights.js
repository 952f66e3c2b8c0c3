import { h } from "../lib/dom.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { region } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { badge, card, figures, table } from "../lib/widgets.js";
import { caseCard, caseList, choice, doIfSure, doNow, POLL_MS } from "./cases.js";
import { count, runningBadge } from "./health.js";
import { main } from "./ops.js";

const COUNTS = /** @type {const} */ (["lag", "pending", "gaps", "dropped", "damaged", "open_failures"]);

/** @type {(name: (typeof COUNTS)[number]) => Column<Api<"InsightStream">>} */
const countColumn = (name) => [term("stream", name), (stream) => count(stream[name]), "number"];

/** @param {Api<"InsightStatus">} status */
function drawStatus({ streams, corrections, unverified_minutes }) {
  /** @type {Column<Api<"InsightStream">>[]} */
  const columns = [
    [t("stream"), (stream) => term("stream", stream.stream), "unbroken"],
    [t("status"), (stream) => runningBadge(stream.consuming)],
    [t("stream.checkpoint"), (stream) => h("code", stream.checkpoint || t("stream.noBaseline")), "unbroken"],
    ...COUNTS.map(countColumn),
  ];
  return [
    figures([
      [t("insights.unverified"), count(unverified_minutes)],
      [t("insights.corrections"), count(corrections)],
    ]),
    card(null, table(t("stream"), columns, streams)),
  ];
}

/**
 * @param {Api<"InsightFailure">} failure
 * @param {Refresh} refresh
 */
function failureCard(failure, refresh) {
  /** @param {"retry" | "dismiss"} verb */
  const resolve = (verb) => () => main.post(`/insights/failures/${failure.id}/${verb}`);
  const title = `${term("stream", failure.stream)} · ${failure.position}`;
  const isExhausted = failure.delivery === "exhausted";
  return caseCard(
    {
      title,
      at: failure.recorded_at,
      badges: badge(term("delivery", failure.delivery), isExhausted ? "bad" : "plain"),
    },
    h("p", failure.reason),
    failure.last_error && h("p.muted.small", failure.last_error),
    failure.payload && h("pre", { tabindex: 0 }, failure.payload),
    h(
      "div.row",
      isExhausted && doNow({ id: `retry-${failure.id}`, label: t("delivery.retry"), result: t("result.redelivering") }, resolve("retry"), refresh),
      failure.repair === "open" &&
        doIfSure(
          { id: `dismiss-${failure.id}`, label: t("dismiss"), result: t("result.dismissed"), about: title, fields: () => h("p", t("dismiss.text")) },
          resolve("dismiss"),
          refresh,
        ),
    ),
  );
}

/** @param {Visit} visit */
export function insightsView({ query, signal }) {
  const status = region(() => main.get("/insights"), drawStatus);
  every(POLL_MS, status.refresh, signal);
  const repair = choice("/insights", query, "repair", ["open", "verified", "dismissed"]);
  return [
    heading(t("nav.insights")),
    status.element,
    h("div.spread", h("h2", t("failures")), repair.element),
    caseList((cursor) => main.get("/insights/failures", { repair: repair.value, cursor }), failureCard, t("failures.none"), signal),
  ];
}
