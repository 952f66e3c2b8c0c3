// How a month's journal compares with PortOne.
import { h } from "../lib/dom.js";
import { number, won } from "../lib/format.js";
import { t, term } from "../lib/text.js";
import { badge, card, table } from "../lib/widgets.js";
import { caseCard } from "./cases.js";
import { longTable } from "./long-table.js";
import { MARKETPLACE } from "./marketplace.js";
import { booksLink } from "./orders.js";

/** @typedef {Api<"MonthDifference">} Difference */

const SUBJECTS = /** @type {const} */ (["charges", "refunds", "transfers", "payouts"]);
/**
 * The others come of ordinary business.
 * @type {Difference["cause"][]}
 */
const WORRYING = ["unknown", "not_booked", "unverified"];

/** @param {Difference} difference */
const isWorrying = ({ cause }) => WORRYING.includes(cause);

/** @param {Api<"MonthClose">} month */
export function verdict({ agrees, complete, differences }) {
  if (agrees) return h("p.note.good", { role: "status" }, t("month.agrees"));
  if (!complete) return h("p.note.warn", { role: "status" }, t("month.incomplete"));
  if (differences?.some(isWorrying)) return h("p.note.bad", { role: "status" }, t("month.unexplained"));
  return h("p.note.info", { role: "status" }, t("month.explained"));
}

/** @param {Api<"MonthClose">} month */
export function comparisonCard({ journal, portone }) {
  /** @type {Column<(typeof SUBJECTS)[number]>[]} */
  const columns = [
    [t("audit.subject"), (subject) => term("subject", subject), "unbroken"],
    [t("month.difference"), (subject) => won(journal[subject] - portone[subject]), "number"],
    [t("books.journal"), (subject) => won(journal[subject]), "number"],
    [t("month.portone"), (subject) => won(portone[subject]), "number"],
  ];
  return card(t("month.comparison"), table(t("month.comparison"), columns, [...SUBJECTS]), h("p.muted.small", t("month.differenceText")));
}

/**
 * One card for each cause and subject, the worrying ones first.
 * @param {Difference[]} differences
 * @param {Map<string, string>} names Of the stores, by id.
 */
export function differenceCards(differences, names) {
  /** @type {Column<Difference>[]} */
  const columns = [
    [t("store"), ({ store_id: id }) => (id === MARKETPLACE ? t("marketplace") : id && booksLink(id, names.get(id) ?? "")), "wide"],
    [t("month.difference"), ({ amount }) => won(amount), "number"],
    [t("journal.reference"), ({ reference }) => reference && h("code", reference), "wide"],
  ];
  /** @type {Map<string, Difference[]>} */
  const groups = new Map();
  for (const difference of differences.toSorted((a, b) => Number(isWorrying(b)) - Number(isWorrying(a)))) {
    const title = `${term("subject", difference.subject)}: ${term("difference", difference.cause)}`;
    if (!groups.has(title)) groups.set(title, []);
    groups.get(title)?.push(difference);
  }
  return [...groups].map(([title, group]) =>
    caseCard(
      { title, badges: badge(won(group.reduce((total, { amount }) => total + amount, 0)), isWorrying(group[0]) ? "bad" : "plain") },
      h("p.small", term("differenceText", group[0].cause)),
      h("details", h("summary", t("month.cases", { count: number(group.length) })), longTable(title, columns, group)),
    ),
  );
}
