// The store's complaints: all of them, and those of one order.
import { api } from "../lib/api.js";
import { complaintCard, complaintHead } from "../lib/complaints.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { dayAndClock } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { onNews } from "../lib/news.js";
import { orderNumber } from "../lib/orders.js";
import { pagedRegion, region } from "../lib/region.js";
import { backLink, go } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { segments } from "../lib/widgets.js";
import { feedbackHeading } from "./feedback.js";
import { orderCard, refundButton } from "./order-card.js";
import { below } from "./shop.js";
import { checkUnanswered } from "./unanswered.js";

// A photo is added without a notice.
const POLL_MS = 10_000;

/** @param {Api<"Complaint">} complaint */
function complaintLink(complaint) {
  const { id, order_id, order_number, opened_at, status, due_at, text } = complaint;
  return h(
    "a.card.linked",
    { href: `#/feedback/orders/${order_id}`, id: `complaint-${id}` },
    complaintHead(complaint),
    text && h("p.excerpt", text),
    h("p.muted.small", `${dayAndClock(opened_at)} · ${orderNumber({ number: order_number })}`),
    status === "open" && due_at && h("p.small", h("strong", t("complaint.due", { when: dayAndClock(due_at) }))),
  );
}

/** @param {Visit} visit */
export function complaintsView({ query, signal }) {
  const status = query.get("status") ?? "";
  /** @type {Choice[]} */
  const choices = [
    ["", t("orders.all")],
    ["open", t("complaintStatus.open")],
    ["closed", t("complaints.closed")],
  ];
  const list = pagedRegion(
    (cursor) => api.get(below("/complaints"), { status, cursor }),
    (complaints) => complaints.map(complaintLink),
    () => empty("speech", t("complaints.none")),
  );
  onNews(list.refresh, signal);
  const statuses = segments(t("status"), choices, status, (chosen) => go("/feedback", { status: chosen }));
  return h("div.stack.narrow", feedbackHeading("complaints"), statuses, list.element);
}

/**
 * @param {Api<"Complaint">} complaint
 * @param {Api<"StoreOrder">} order
 * @param {Refresh} refresh
 */
function storeComplaint(complaint, order, refresh) {
  const address = below(`/complaints/${complaint.id}`);
  function answer() {
    const fields = field(t("said.answer"), "text", { tag: "textarea", required: true, maxlength: 2000, hint: t("answer.hint") });
    ask({ title: t("answer"), fields, confirm: t("answer.send"), isEditor: true }, (data) =>
      api.post(`${address}/answer`, { text: data.get("text") }).finally(refresh),
    );
  }
  return complaintCard(complaint, address, [
    !complaint.answer && action(t("answer"), answer, { look: "compact.primary", id: `answer-${complaint.id}` }),
    refundButton(order, refresh, complaint.id),
  ]);
}

/** @param {Visit} visit */
export function orderComplaintsView({ id, signal }) {
  const shown = region(
    () => Promise.all([api.all(below("/complaints"), { order_id: id }), api.get(below(`/orders/${id}`))]),
    ([complaints, order], refresh) => {
      const changed = () => refresh().then(checkUnanswered);
      return [complaints.map((complaint) => storeComplaint(complaint, order, changed)), orderCard(order, changed, { linksToComplaints: false })];
    },
  );
  onNews(shown.refresh, signal);
  every(POLL_MS, shown.refresh, signal);
  return h("div.stack.narrow", backLink("/feedback", t("complaints")), heading(t("complaint")), shown.element);
}
