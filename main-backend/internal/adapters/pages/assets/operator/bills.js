// What stores owe the marketplace, and their payments of it.

import { readWon, wonField } from "../lib/amounts.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { won } from "../lib/format.js";
import { t } from "../lib/text.js";
import { facts } from "../lib/widgets.js";
import { caseCard, caseList, caseNote, report } from "./cases.js";
import { financeHeading } from "./finance.js";
import { main } from "./ops.js";
import { booksLink } from "./orders.js";

/**
 * @param {Api<"Bill">} bill
 * @param {Refresh} refresh
 */
export function paymentButton({ store_id, store_name, amount: owed }, refresh) {
  /** @type {(data: FormData, key: string) => Promise<void>} */
  function record(data, key) {
    const amount = readWon(data, "amount", { least: 1, most: owed });
    return report(main.post(`/stores/${store_id}/payments`, { amount }, key), t("result.received", { amount: won(amount) }), refresh);
  }
  // The amount starts empty, since it must be read at the bank and not taken from the bill.
  const fields = () => [
    caseNote(`${store_name || store_id} · ${t("bill.title", { amount: won(owed) })}`),
    h("p", t("bill.recordText")),
    wonField(t("bill.received"), "amount", { hint: t("bill.receivedHint") }),
  ];
  const label = t("bill.record");
  return action(label, () => ask({ title: label, fields: fields(), confirm: label }, record), { look: "compact.primary", id: `pay-${store_id}` });
}

/**
 * @param {Api<"Bill">} bill
 * @param {Refresh} refresh
 */
function billCard(bill, refresh) {
  return caseCard(
    { title: t("bill.title", { amount: won(bill.amount) }) },
    facts([[t("store"), booksLink(bill.store_id, bill.store_name)]]),
    h("div", paymentButton(bill, refresh)),
  );
}

/** @param {Visit} visit */
export function billsView({ signal }) {
  return [
    financeHeading("bills"),
    h("p.muted.small", t("bills.text")),
    caseList((cursor) => main.get("/bills", { cursor }), billCard, t("bills.none"), signal),
  ];
}
