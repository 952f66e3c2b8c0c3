import { h } from "../lib/dom.js";
import { won } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { refundBadge } from "../lib/orders.js";
import { t, term } from "../lib/text.js";
import { caseCard, caseList, choice, doIfSure, doNow } from "./cases.js";
import { main } from "./ops.js";

function remedies({ payment_id: id, error_kind, error_detail }, refresh) {
  const fields = () => [h("p", t("settle.text")), field(t("settle.note"), "note", { maxlength: 500 })];
  return [
    h("p.note.bad", term("cause", error_kind)),
    error_detail && h("pre", { tabindex: 0 }, error_detail),
    h(
      "div.row",
      doNow(`retry-${id}`, t("refund.retry"), () => main.post(`/refunds/${id}/retry`), refresh),
      doIfSure(`settle-${id}`, t("settle"), fields, (data) => main.post(`/refunds/${id}/settle`, { note: data.get("note") }), refresh),
    ),
  ];
}

function refundCard(refund, refresh) {
  const owed = won(refund.amount - refund.refunded - refund.settled_outside);
  const title = refund.status === "completed" ? won(refund.amount) : t("refund.owed", { owed, charged: won(refund.charged) });
  return caseCard(
    { title, at: refund.requested_at, badges: refundBadge(refund.status) },
    h("p", term("reason", refund.reason)),
    h("p.muted.small", t("refund.ids", refund)),
    refund.settled_outside > 0 && h("p.note", t("refund.settled", { amount: won(refund.settled_outside) })),
    refund.status === "failed" && remedies(refund, refresh),
  );
}

export function refundsView({ query, signal }) {
  const shown = choice("/refunds", query, "refunds", ["owed", "failed", "completed"]);
  const status = shown.value === "owed" ? null : shown.value;
  const list = caseList((cursor) => main.get("/refunds", { status, cursor }), refundCard, t("refunds.none"), signal);
  return [heading(t("nav.refunds"), shown.element), list];
}
