// A store's earnings and weekly statements. The seller's texts replace the totals' labels, to say "you".
import { h } from "./dom.js";
import { saveFile } from "./download.js";
import { action } from "./feedback.js";
import { dateRange, won } from "./format.js";
import { icon } from "./icons.js";
import { t, term } from "./text.js";
import { badge, sum } from "./widgets.js";

/** @type {Partial<Record<Api<"Statement">["status"], string>>} */
const TONES = { pending: "info", sent: "info", paid: "good", held: "warn", due: "warn", failed: "bad" };

/** @param {Api<"Earnings">} earnings */
export function earningsSum({ balance, upcoming, carried, in_payouts }) {
  return sum(
    [
      [t("earnings.upcoming"), won(upcoming)],
      [t("earnings.inPayouts"), in_payouts !== 0 && won(in_payouts)],
      [carried < 0 ? t("earnings.bill") : t("earnings.carried"), carried !== 0 && won(carried)],
    ],
    [balance < 0 ? t("earnings.owes") : t("earnings.owed"), won(Math.abs(balance))],
  );
}

/** @param {Api<"Statement">} statement */
function statementSum({ sales, refunds, own_sales, own_refunds, covered, fee, fee_vat, settled_outside, carried_in, payable }) {
  /** @param {number} amount */
  const unlessZero = (amount) => amount !== 0 && won(amount);
  return sum(
    [
      [t("statement.sales"), won(sales)],
      [t("statement.refunds"), unlessZero(-refunds)],
      [t("statement.own"), unlessZero(own_refunds - own_sales)],
      [t("statement.covered"), unlessZero(covered)],
      [t("statement.fee", { vat: won(Math.abs(fee_vat)) }), unlessZero(-fee)],
      [settled_outside < 0 ? t("statement.settledByStore") : t("statement.settledOutside"), unlessZero(-settled_outside)],
      [t("statement.carriedIn"), unlessZero(carried_in)],
    ],
    [payable < 0 ? t("statement.bill") : t("statement.payable"), won(Math.abs(payable))],
  );
}

/**
 * @param {Api<"Statement">} statement
 * @param {() => Promise<Blob>} loadLines
 * @param {Child} outcome What has become of its amount.
 */
export function statementCard(statement, loadLines, outcome) {
  const { id, from, to, status, payout } = statement;
  const download = async () => saveFile(await loadLines(), `statement-${from}.csv`);
  return h(
    "article.card.stack",
    h("div.spread", h("h2", dateRange(from, to)), badge(term("statementStatus", status), TONES[status])),
    statementSum(statement),
    payout && payout.netted > 0 && h("p.small", t("statement.netted", { netted: won(payout.netted), rest: won(payout.amount) })),
    outcome,
    h("div", action([icon("download"), t("statement.csv")], download, { look: "compact", id: `lines-${id}` })),
  );
}
