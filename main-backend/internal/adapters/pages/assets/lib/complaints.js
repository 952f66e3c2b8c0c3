// The parts of a complaint that its customer and its seller both see.
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { action } from "./feedback.js";
import { dayAndClock, won } from "./format.js";
import { t, term } from "./text.js";
import { badge } from "./widgets.js";

/** @param {Api<"Complaint">} complaint */
export function complaintHead({ kind, status, outcome }) {
  const state = outcome ? badge(term("verdict", outcome)) : badge(term("complaintStatus", status), status === "open" ? "warn" : "info");
  return h("div.spread", h("h2", term("grievance", kind)), state);
}

/** @type {(speaker: string, text: string) => Child} */
const words = (speaker, text) => text && h("div.said", h("h3", speaker), h("p.prose", text));

/**
 * @param {Api<"Complaint">} complaint
 * @param {string} address The complaint's, below /api/v1.
 */
function photos({ id, photos: count }, address) {
  /** @param {number} number */
  function photo(number) {
    const [src, alt] = [`/api/v1${address}/photos/${number}`, t("complaint.photo", { number })];
    const enlarge = () => openDialog(alt, h("img.preview", { src: `${src}?size=large`, alt }));
    return action(h("img", { src: `${src}?size=thumbnail`, alt: "" }), enlarge, { id: `photo-${number}-${id}`, "aria-label": alt });
  }
  const buttons = Array.from({ length: count }, (_, i) => photo(i + 1));
  return count > 0 && h("div.snapshots", buttons);
}

/**
 * Each page words the speakers, and what happens next, for its own reader.
 * @param {Api<"Complaint">} complaint
 * @param {string} address The complaint's, below /api/v1.
 * @param {Child} buttons
 */
export function complaintCard(complaint, address, buttons) {
  const { status, outcome, due_at, refunded } = complaint;
  const next = outcome ? term("complaintEnd", outcome) : t(`complaintNext.${status}`, { when: due_at ? dayAndClock(due_at) : "" });
  return h(
    "article.card.stack",
    h("div", complaintHead(complaint), h("time.muted.small", dayAndClock(complaint.opened_at))),
    words(term("said", "text"), complaint.text),
    photos(complaint, address),
    words(term("said", "answer"), complaint.answer),
    words(term("said", "objection"), complaint.objection),
    words(t("said.reply"), complaint.reply),
    refunded > 0 && h("p.small", h("strong", t("complaint.refunded", { amount: won(refunded) }))),
    h(outcome ? "p.note" : "p.note.info", next),
    status !== "closed" && h("div.row", buttons),
  );
}
