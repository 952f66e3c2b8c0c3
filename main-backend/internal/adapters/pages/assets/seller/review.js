// Where the store stands with Lastcall: its review, and a suspension.
import { h } from "../lib/dom.js";
import { options } from "../lib/options.js";
import { t, term } from "../lib/text.js";
import { badge, facts } from "../lib/widgets.js";

/** @param {Api<"Store">} store */
export const waitsToBePublished = ({ status, review }) => status === "draft" && review?.status === "pending" && !review.on_show;

/** @param {Api<"Store">} store */
export function storeBadge(store) {
  if (waitsToBePublished(store)) return badge(t("review.pending"), "info");
  return badge(term("store", store.status), store.status === "published" ? "good" : "warn");
}

/** @param {Api<"StoreIdentity">} identity */
function onShow({ name, registration }) {
  return [
    h("h3", t("review.onShow")),
    facts([
      [t("store.name"), name],
      [t("registration.business_name"), registration.business_name],
      [t("registration.representative"), registration.representative],
      [t("registration.number"), registration.number],
      [t("registration.mail_order_number"), registration.mail_order_number],
    ]),
  ];
}

const support = () => options.support_contact && h("p", t("support", { contact: options.support_contact }));

/** @param {Api<"Store">} store */
export function reviewNote({ status, review }) {
  switch (review?.status) {
    case "pending":
      return [
        h("p.note.info", term("reviewCause", review.cause), " ", review.on_show ? t("review.changeWaits") : t("review.storeWaits")),
        review.on_show && onShow(review.on_show),
      ];
    case "rejected":
      return h(
        "div.note.bad",
        h("p", h("strong", t("review.rejected"))),
        review.reason && h("p.prose", `“${review.reason}”`),
        h("p", status === "draft" ? t("review.publishAgain") : t("review.changeDropped")),
        support(),
      );
    case "approved":
      return h("p.muted.small", t("review.approved"));
    default:
      return options.store_review && status === "draft" && h("p.muted.small", t("review.ahead"));
  }
}

/** @param {Api<"Store">} store */
export function suspensionNote({ status, suspension_reason }) {
  const why = h("p", t("publishing.suspended"), " ", suspension_reason);
  return status === "suspended" && h("div.note.bad", why, h("p", t("publishing.suspendedText")), support());
}
