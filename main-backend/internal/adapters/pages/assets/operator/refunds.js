import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { dayAndClock, won } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { refundBadge } from "../lib/orders.js";
import { t, term } from "../lib/text.js";
import { caseCard, caseList, choice, doIfSure, doNow } from "./cases.js";
import { main, payments } from "./ops.js";
import { askToSettle } from "./settle.js";

/** @typedef {Pick<Pay<"Refund">, "in_doubt" | "retry_at" | "taken_over_by">} Recovery What only payment-backend knows. */
/** @typedef {Api<"Refund"> & { recovery?: Recovery }} Refund */

const PATIENCE_MS = 3000;

/**
 * @param {Refund[]} refunds
 * @returns {Promise<Map<string, Recovery>>} Those of the failed ones.
 */
async function loadRecoveries(refunds) {
  const failed = refunds.filter(({ status }) => status === "failed");
  const found = await Promise.all(failed.map(({ payment_id }) => payments.get(`/refunds/${payment_id}`)));
  return new Map(found.map((refund) => [refund.payment_id, refund]));
}

/**
 * The list is main-backend's, so that what is owed is shown even while payment-backend is down.
 * @param {{ status: Api<"RefundStatus"> | null, cursor?: string }} query
 */
async function loadRefunds(query) {
  const page = await main.get("/refunds", query);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const recoveries = await Promise.race([loadRecoveries(page.items).catch(() => null), late]);
  return { ...page, items: page.items.map((refund) => ({ ...refund, recovery: recoveries?.get(refund.payment_id) })) };
}

/** @param {Recovery | undefined} recovery */
function recoveryFacts(recovery) {
  if (!recovery) return h("p.note.warn", t("refund.recoveryUnknown"));
  const { in_doubt, retry_at, taken_over_by } = recovery;
  const plan = retry_at ? t("refund.retryAt", { when: dayAndClock(retry_at) }) : t("refund.noRetry");
  return [
    in_doubt > 0 && h("p.note.warn", t("refund.inDoubt", { amount: won(in_doubt) })),
    taken_over_by ? h("p.note.info", t("refund.takenOver", { operator: taken_over_by })) : h("p.small", plan),
  ];
}

/**
 * @param {Refund} refund
 * @param {Refresh} refresh
 */
function remedies(refund, refresh) {
  const { payment_id: id, error_kind, error_detail } = refund;
  /** @param {"retry" | "take-over"} verb */
  const post = (verb) => () => main.post(`/refunds/${id}/${verb}`);
  const retry = refund.taken_over
    ? doIfSure(`retry-${id}`, t("refund.retry"), () => h("p", t("refund.giveBack")), post("retry"), refresh)
    : doNow(`retry-${id}`, t("refund.retry"), post("retry"), refresh);
  return [
    h("p.note.bad", term("cause", error_kind)),
    error_detail && h("pre", { tabindex: 0 }, error_detail),
    recoveryFacts(refund.recovery),
    h(
      "div.row",
      retry,
      !refund.taken_over && doNow(`take-over-${id}`, t("refund.takeOver"), post("take-over"), refresh),
      action(t("settle"), () => askToSettle(refund, refresh), { look: "compact.danger", id: `settle-${id}` }),
    ),
  ];
}

/**
 * @param {Refund} refund
 * @param {Refresh} refresh
 */
function refundCard(refund, refresh) {
  const title = refund.status === "completed" ? won(refund.amount) : t("refund.owed", { owed: won(refund.owed), charged: won(refund.charged) });
  return caseCard(
    { title, at: refund.requested_at, badges: refundBadge(refund.status) },
    h("p", term("reason", refund.reason)),
    h("p.muted.small", t("refund.ids", { payment_id: refund.payment_id, store_id: refund.store_id })),
    refund.settled_outside > 0 && h("p.note", t("refund.settled", { amount: won(refund.settled_outside) })),
    refund.overpaid > 0 && h("p.note.bad", t("refund.overpaid", { amount: won(refund.overpaid) })),
    refund.status === "failed" && remedies(refund, refresh),
  );
}

/** @param {Visit} visit */
export function refundsView({ query, signal }) {
  const shown = choice("/refunds", query, "refunds", ["owed", "failed", "completed"]);
  const status = shown.value === "owed" ? null : shown.value;
  const list = caseList((cursor) => loadRefunds({ status, cursor }), refundCard, t("refunds.none"), signal);
  return [heading(t("nav.refunds"), shown.element), list];
}
