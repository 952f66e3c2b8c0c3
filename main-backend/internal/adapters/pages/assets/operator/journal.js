import { h } from "../lib/dom.js";
import { dayAndClock, won } from "../lib/format.js";
import { t, term } from "../lib/text.js";
import { badge, facts, table } from "../lib/widgets.js";
import { caseCard, doIfSure } from "./cases.js";
import { main } from "./ops.js";

/** @typedef {Api<"JournalEntry">} Entry */

/**
 * @param {string} storeID
 * @param {Entry} payment
 * @param {Refresh} refresh
 */
function takeBackButton(storeID, { reference, amount, booked_at }, refresh) {
  const deed = {
    id: `reverse-${reference}`,
    label: t("bill.reverse"),
    result: t("result.reversed"),
    about: `${t("entry.store_payment")} · ${dayAndClock(booked_at)} · ${won(amount)}`,
    fields: () => h("p", t("bill.reverseText", { amount: won(amount) })),
  };
  return doIfSure(deed, (_, key) => main.post(`/stores/${storeID}/payments/${reference}/reverse`, { amount }, key), refresh);
}

/**
 * @param {Entry} entry
 * @param {Child} more
 */
function entryCard({ kind, amount, booked_at, reference, number, corrects, operator, lines }, more) {
  /** @type {Column<Api<"JournalLine">>[]} */
  const columns = [
    [t("journal.account"), (line) => term("ledger", line.account)],
    [t("journal.debit"), (line) => line.debit > 0 && won(line.debit), "number"],
    [t("journal.credit"), (line) => line.credit > 0 && won(line.credit), "number"],
  ];
  return caseCard(
    { title: `${term("entry", kind)} · ${won(amount)}`, at: booked_at },
    facts([
      [t("journal.reference"), h("code", `${reference} #${number}`)],
      [t("journal.corrects"), corrects && h("code", `#${corrects}`)],
      [t("journal.operator"), operator],
    ]),
    table(`${reference} #${number}`, columns, lines ?? []),
    more,
  );
}

/**
 * The newest come first, so the entry that takes a payment back is on the page whenever the payment is.
 * @param {string} storeID
 * @param {Entry[]} entries
 * @param {Refresh} refresh
 */
export function drawJournal(storeID, entries, refresh) {
  const corrected = new Set(entries.filter((entry) => entry.corrects).map((entry) => entry.reference));
  return entries.map((entry) => {
    const isPayment = entry.kind === "store_payment" && !entry.corrects;
    return entryCard(
      entry,
      isPayment && h("div", corrected.has(entry.reference) ? badge(t("bill.reversed")) : takeBackButton(storeID, entry, refresh)),
    );
  });
}
