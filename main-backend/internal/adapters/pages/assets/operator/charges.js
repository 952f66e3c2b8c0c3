// Payments that a webhook called paid, and that PortOne cannot be asked about.

import { readWon, wonField } from "../lib/amounts.js";
import { h } from "../lib/dom.js";
import { won } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { caseCard, caseList, doIfSure } from "./cases.js";
import { payments } from "./ops.js";

/**
 * @param {Pay<"UnconfirmedCharge">} charge
 * @param {Refresh} refresh
 */
function chargeCard(charge, refresh) {
  const { payment_id: id, store_id, portone_store_id, transaction_id } = charge;
  const amount = won(charge.amount);
  const title = t("charge.title", { amount });
  // The charge starts empty, since it must be read in the console and not taken from the order.
  const fields = () => [
    h("p", t("charge.closeText")),
    wonField(t("charge.charged"), "charged", { hint: t("charge.chargedHint", { amount }) }),
    wonField(t("charge.refunded"), "refunded", { amount: 0, hint: t("charge.refundedHint") }),
  ];
  /** @param {FormData} data */
  function close(data) {
    const charged = readWon(data, "charged", { least: 0, most: Number.MAX_SAFE_INTEGER });
    return payments.post(`/unconfirmed-charges/${id}/close`, { charged, refunded: readWon(data, "refunded", { least: 0, most: charged }) });
  }
  return caseCard(
    { title, at: charge.reported_at },
    h("p.muted.small", t("refund.ids", { payment_id: id, store_id })),
    h("p.muted.small", t("charge.ids", { portone_store_id, transaction_id })),
    h("p.note.bad", t("charge.text")),
    h(
      "div.row",
      doIfSure({ id: `close-${id}`, label: t("charge.close"), result: t("result.found"), about: `${title} · ${id}`, fields }, close, refresh),
    ),
  );
}

/** @param {Visit} visit */
export function chargesView({ signal }) {
  return [heading(t("charges")), caseList((cursor) => payments.get("/unconfirmed-charges", { cursor }), chargeCard, t("charges.none"), signal)];
}
