// One complaint, beside its order.
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { calendarDate, dayAndClock, won } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { t, term } from "../lib/text.js";
import { card, facts } from "../lib/widgets.js";
import { caseCard, POLL_MS, report, words } from "./cases.js";
import { complaintBadges } from "./complaints.js";
import { askToDecide, closeDayButton } from "./decision.js";
import { evidenceOf } from "./evidence.js";
import { main } from "./ops.js";
import { loadOrder, orderCards, orderLink } from "./orders.js";

/**
 * @param {Api<"SupportComplaint">} complaint
 * @param {Refresh} refresh
 */
function notesCard({ id, notes, status }, refresh) {
  /** @param {Api<"ComplaintNote">} note */
  const entry = ({ at, operator, text }) =>
    h("li", h("div.spread", h("strong", operator), h("time.muted.small", dayAndClock(at))), h("p.words", text));
  function add() {
    const fields = field(t("note"), "text", { tag: "textarea", required: true, maxlength: 2000, hint: t("onlyOperators") });
    ask({ title: t("note.add"), fields, confirm: t("save"), isEditor: true }, (data, key) =>
      report(main.post(`/complaints/${id}/notes`, { text: data.get("text") }, key), t("result.noted"), refresh),
    );
  }
  const list = notes.length > 0 && h("ol.timeline", notes.map(entry));
  const button = status !== "closed" && h("div", action(t("note.add"), add, { look: "compact", id: "note" }));
  return (list || button) && card(t("notes"), list, button);
}

/**
 * @param {Api<"SupportComplaint">} complaint
 * @param {Child} photos
 * @param {Child} buttons
 */
function complaintCard(complaint, photos, buttons) {
  const { status, due_at, closed_at, refunded } = complaint;
  return caseCard(
    { title: term("grievance", complaint.kind), at: complaint.opened_at, badges: complaintBadges(complaint) },
    facts([
      [t("order"), orderLink(complaint.order_id, complaint.order_number)],
      [t("businessDay"), calendarDate(complaint.business_date)],
      [status === "open" ? t("case.escalatesAt") : t("case.closesAt"), due_at && dayAndClock(due_at)],
      [t("case.refunded"), refunded > 0 && won(refunded)],
      [t("queue.closed"), closed_at && [dayAndClock(closed_at), complaint.decided_by && ` · ${complaint.decided_by}`]],
    ]),
    words(t("case.text"), complaint.text),
    photos,
    words(t("case.answer"), complaint.answer),
    words(t("case.objection"), complaint.objection),
    words(t("decision.reply"), complaint.reply),
    complaint.can_close_day && h("p.note.bad", t("closeDay.why")),
    status !== "closed" && h("div.row", buttons),
  );
}

/** @param {Visit} visit */
export function complaintView({ id, signal }) {
  const photos = evidenceOf(id);
  async function load() {
    const complaint = await main.get(`/complaints/${id}`);
    return { complaint, order: await loadOrder(complaint.order_id) };
  }
  const shown = region(load, ({ complaint, order }, refresh) => {
    const buttons = [
      action(t("decision"), () => askToDecide(complaint, order, refresh), { look: "compact.primary", id: "decide" }),
      complaint.can_close_day && closeDayButton(complaint, refresh),
    ];
    return h(
      "div.columns",
      h("div.stack", complaintCard(complaint, photos(complaint.photos), buttons), notesCard(complaint, refresh)),
      h("div.stack", orderCards(order)),
    );
  });
  every(POLL_MS, shown.refresh, signal);
  return [backLink("/complaints", t("nav.complaints")), heading(t("case")), shown.element];
}
