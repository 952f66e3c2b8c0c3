// Complaining about an order, and following the complaint.
import { api } from "../lib/api.js";
import { complaintCard } from "../lib/complaints.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field, labelled, select, terms } from "../lib/forms.js";
import { hasComplained, orderCase } from "../lib/orders.js";
import { addingOnce, photoPicker } from "../lib/photo-picker.js";
import { t } from "../lib/text.js";

/** @type {Api<"Complaint">["kind"][]} */
const KINDS = ["store_closed", "quality", "missing", "other"];
const MAX_PHOTOS = 5;

/** @param {Api<"Order">} order */
export const loadComplaints = async (order) => (hasComplained(order) ? api.all(`/orders/${order.id}/complaints`) : []);

/**
 * Whether the customer must not be told that they failed to come. A no-show is cancelled if the store turns out to have been closed.
 * @type {(order: Api<"Order">, complaints: Api<"Complaint">[]) => boolean}
 */
export const isExcused = (order, complaints) =>
  order.complaint_open || order.status === "cancelled" || complaints.some(({ outcome }) => outcome === "upheld");

/**
 * @param {Api<"Order">} order
 * @param {Refresh} refresh
 */
export function askToComplain(order, refresh) {
  const kind = select({ name: "kind", required: true }, [["", ""], ...terms("grievance", KINDS)], "");
  const text = field(t("complain.text"), "text", { tag: "textarea", maxlength: 2000, hint: t("complain.hint", { count: MAX_PHOTOS }) });
  const fields = [orderCase(order), labelled(t("complain.kind"), kind), text];
  ask({ title: t("complain"), fields, confirm: t("complain.send"), isEditor: true }, async (data, key) => {
    const { id } = await api.post(`/orders/${order.id}/complaints`, { kind: kind.value, text: data.get("text") }, key).finally(refresh);
    // The button for photos may be a screen away from the one that was pressed.
    setTimeout(() => document.getElementById(`add-photos-${id}`)?.focus());
  });
}

/**
 * @param {Api<"Complaint">} complaint
 * @param {Refresh} refresh
 */
export function ownComplaint(complaint, refresh) {
  const { id, order_id, status, photos } = complaint;
  const address = /** @type {const} */ (`/orders/${order_id}/complaints/${id}`);

  function escalate() {
    const fields = [h("p", t("escalate.text")), field(t("escalate.why"), "text", { tag: "textarea", maxlength: 2000, hint: t("escalate.hint") })];
    ask({ title: t("escalate"), fields, confirm: t("complain.send"), isEditor: true }, (data) =>
      api.post(`${address}/escalate`, { text: data.get("text") }).finally(refresh),
    );
  }

  const resolve = () =>
    ask({ title: t("resolve.title"), fields: h("p", t("resolve.text")), confirm: t("resolve") }, () =>
      api.post(`${address}/resolve`).finally(refresh),
    );
  const upload = addingOnce(id, (file, key) => api.post(`${address}/photos`, file, key));
  return complaintCard(complaint, address, [
    status === "answered" && action(t("escalate"), escalate, { look: "compact", id: `escalate-${id}` }),
    photos < MAX_PHOTOS && photoPicker({ id: `add-photos-${id}`, label: t("photos.add"), multiple: true }, upload, refresh),
    action(t("resolve"), resolve, { look: "compact", id: `resolve-${id}` }),
  ]);
}
