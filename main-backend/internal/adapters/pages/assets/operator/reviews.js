// The stores that wait for an operator's approval.
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { t, term } from "../lib/text.js";
import { facts } from "../lib/widgets.js";
import { caseCard, caseList, doIfSure, report } from "./cases.js";
import { main } from "./ops.js";
import { storeBadge } from "./stores.js";

/**
 * What is proposed, and below each changed value what customers see now.
 * @param {Api<"Store">} store
 */
function proposal({ name, registration, review }) {
  const shown = review?.on_show;
  /** @type {(label: string, proposed?: string, before?: string) => [string, Child]} */
  const fact = (label, proposed = "", before = "") =>
    shown && proposed !== before
      ? [label, [h("strong", proposed || t("review.empty")), h("p.muted", t("review.onShow", { value: before || t("review.empty") }))]]
      : [label, proposed || t("review.empty")];
  return facts([
    fact(t("review.name"), name, shown?.name),
    fact(t("review.number"), registration?.number, shown?.registration?.number),
    fact(t("review.business"), registration?.business_name, shown?.registration?.business_name),
    fact(t("review.representative"), registration?.representative, shown?.registration?.representative),
    fact(t("review.mailOrder"), registration?.mail_order_number, shown?.registration?.mail_order_number),
  ]);
}

/**
 * Each decision carries the store's etag, so that it cannot fall on an edit that the operator has not seen.
 * @param {Api<"Store">} store
 * @param {Refresh} refresh
 */
function reviewCard(store, refresh) {
  const { id, name, etag, status, review, address, phone } = store;
  const cause = review?.cause ?? "new_store";
  const approve = () =>
    ask({ title: t("approve"), fields: [proposal(store), h("p", t("approve.text"))], confirm: t("approve") }, () =>
      report(main.postIfMatch(`/stores/${id}/approve`, undefined, etag), t("result.approved"), refresh),
    );
  const fields = () => field(t("suspend.reason"), "reason", { tag: "textarea", required: true, maxlength: 500, hint: t("suspend.reasonHint") });
  return caseCard(
    { title: name, at: review?.requested_at, badges: storeBadge(status) },
    h(cause.startsWith("shared_") ? "p.note.bad" : "p.note", term("vetting", cause)),
    proposal(store),
    h("p.muted.small", [address.sido, address.sigungu, address.bname, address.street].join(" "), ` · ${phone}`),
    h(
      "div.row",
      action(t("approve"), approve, { look: "compact.primary", id: `approve-${id}` }),
      doIfSure(
        { id: `reject-${id}`, label: t("reject"), result: t("result.rejected"), about: name, fields, isEditor: true },
        (data) => main.postIfMatch(`/stores/${id}/reject`, { reason: data.get("reason") }, etag),
        refresh,
      ),
    ),
  );
}

/** @param {Visit} visit */
export function reviewsView({ signal }) {
  return [
    heading(t("nav.reviews")),
    h("p.muted.small", t("review.lookUp")),
    caseList((cursor) => main.get("/stores", { review: "pending", cursor }), reviewCard, t("review.none"), signal),
  ];
}
