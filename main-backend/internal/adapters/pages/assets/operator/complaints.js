// Lists of complaints: the queue, and those of an order, a customer or a store.
import { h } from "../lib/dom.js";
import { dayAndClock } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { orderNumber } from "../lib/orders.js";
import { pagedRegion } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { badge } from "../lib/widgets.js";
import { caseList, choice, linkCard } from "./cases.js";
import { main, may } from "./ops.js";

const TONES = { escalated: "warn", open: "info", answered: "info", closed: "plain" };
const EXCERPT = 140;

/** @param {Api<"SupportComplaint">} complaint */
export const complaintBadges = ({ status, outcome, can_close_day }) => [
  can_close_day && badge(t("closeDay.badge"), "bad"),
  badge(outcome ? term("verdict", outcome) : term("queue", status), TONES[status]),
];

/** @param {Api<"SupportComplaint">} complaint */
function complaintEntry(complaint) {
  const { id, kind, store_name, order_number, opened_at, text } = complaint;
  const letters = [...text];
  return linkCard(
    `/complaints/${id}`,
    term("grievance", kind),
    complaintBadges(complaint),
    [store_name, orderNumber({ number: order_number }), dayAndClock(opened_at)],
    text && h("p", letters.slice(0, EXCERPT).join(""), letters.length > EXCERPT && "…"),
  );
}

/** @param {{ order_id?: string, customer_id?: string, store_id?: string }} whose */
function listOf(whose) {
  return pagedRegion(
    (cursor) => main.get("/complaints", { ...whose, cursor }),
    (items) => items.map(complaintEntry),
    () => h("p.muted", t("queue.none")),
  ).element;
}

/** @param {{ customer_id: string } | { store_id: string }} whose */
export const complaintsOf = (whose) => may("decide_complaints") && h("section.stack", h("h2", t("nav.complaints")), listOf(whose));

/** @param {Visit} visit */
export function complaintsView({ query, signal }) {
  const order_id = query.get("order_id");
  if (order_id) {
    const toOrder = h("a.button.compact", { href: `#/orders?q=${order_id}` }, t("order"));
    return h("div.stack.narrow", heading(t("order.complaints"), toOrder), listOf({ order_id }));
  }
  const shown = choice("/complaints", query, "queue", ["escalated", "open", "answered", "closed"]);
  return [
    heading(t("nav.complaints"), shown.element),
    h("p.muted.small", term("queueText", shown.value)),
    caseList((cursor) => main.get("/complaints", { status: shown.value, cursor }), complaintEntry, t("queue.none"), signal),
  ];
}
