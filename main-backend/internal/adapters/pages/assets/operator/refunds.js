import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { dayAndClock, won } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { orderNumber, refundBadge } from "../lib/orders.js";
import { t, term } from "../lib/text.js";
import { facts } from "../lib/widgets.js";
import { caseCard, caseList, choice, doIfSure, doNow } from "./cases.js";
import { customerOf } from "./contact.js";
import { main } from "./ops.js";
import { storeLink } from "./orders.js";
import { refundFacts } from "./refund-facts.js";
import { askToSettle, payersButton } from "./settle.js";

/** @import { Refund } from "./refund-facts.js" */

/** @param {Pay<"Refund"> | undefined} record */
function recovery(record) {
  if (!record) return h("p.note.warn", t("refund.recoveryUnknown"));
  const { in_doubt, retry_at, taken_over_by } = record;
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
  const about = t("refund.case", { order: orderNumber({ number: refund.order_number }), store: refund.store_name, owed: won(refund.owed) });
  /** @param {"retry" | "take-over"} verb */
  const post = (verb) => () => main.post(`/refunds/${id}/${verb}`);
  const retry = { id: `retry-${id}`, label: t("refund.retry"), result: t("result.retrying") };
  const takeOver = { id: `take-over-${id}`, label: t("refund.takeOver"), result: t("result.takenOver") };
  return [
    h("p.note.bad", error_kind === "credentials_rejected" && refund.order?.on_marketplace ? t("marketplace.newSecret") : term("cause", error_kind)),
    error_detail && h("pre", { tabindex: 0 }, error_detail),
    recovery(refund.record),
    h(
      "div.row",
      refund.taken_over
        ? doIfSure({ ...retry, about, fields: () => h("p", t("refund.giveBack")) }, post("retry"), refresh)
        : [doNow(retry, post("retry"), refresh), doNow(takeOver, post("take-over"), refresh)],
      action(t("settle"), () => askToSettle(refund, about, refresh), { look: "compact.danger", id: `settle-${id}` }),
    ),
  ];
}

/**
 * @param {Refund} refund
 * @param {Refresh} refresh
 */
function overpayment({ payment_id: id, overpaid: amount, overpayment_closed }, refresh) {
  const about = t("refund.overpaid", { amount: won(amount) });
  if (overpayment_closed === amount) return h("p.note", about, " ", t("result.overpaymentClosed"));
  const close = { id: `close-overpayment-${id}`, label: t("refund.closeOverpayment"), result: t("result.overpaymentClosed"), about };
  const post = () => main.post(`/refunds/${id}/close-overpayment`, { amount });
  return [h("p.note.bad", about), h("div.row", doIfSure({ ...close, fields: () => h("p", t("refund.closeOverpaymentText")) }, post, refresh))];
}

/**
 * @param {Refund} refund
 * @param {Refresh} refresh
 */
function refundCard(refund, refresh) {
  const title = refund.status === "completed" ? won(refund.amount) : t("refund.owed", { owed: won(refund.owed), charged: won(refund.charged) });
  return caseCard(
    { title, at: refund.requested_at, badges: refundBadge(refund.status) },
    h("p", term("reason", refund.reason), refund.reason_note && ` · “${refund.reason_note}”`),
    facts([
      [t("order"), h("a.link", { href: `#/orders?q=${refund.order_id}` }, refund.order_number)],
      [t("store"), storeLink(refund.store_id, refund.store_name)],
      [t("customer"), refund.order && customerOf(refund.order)],
      [t("payment"), h("code", refund.payment_id)],
      [t("settle.by"), refund.record?.settled_by],
      [t("settle.note"), refund.record?.note],
    ]),
    refund.settled_outside > 0 && [
      h("p.note", t("refund.settled", { amount: won(refund.settled_outside) })),
      h("div.row", payersButton(refund, refresh)),
    ],
    refund.overpaid > 0 && overpayment(refund, refresh),
    refund.status === "failed" && remedies(refund, refresh),
  );
}

// The list is main-backend's, so that what is owed is shown even while payment-backend is down.
/** @param {Visit} visit */
export function refundsView({ query, signal }) {
  const shown = choice("/refunds", query, "refunds", ["owed", "failed", "completed"]);
  const withFacts = refundFacts();
  /** @param {string} [cursor] */
  async function loadPage(cursor) {
    const page = await main.get("/refunds", { status: shown.value === "owed" ? null : shown.value, cursor });
    return { ...page, items: await Promise.all(page.items.map(withFacts)) };
  }
  return [heading(t("nav.refunds"), shown.element), caseList(loadPage, refundCard, t("refunds.none"), signal)];
}
