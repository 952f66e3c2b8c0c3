// Records a transfer that was made by hand, and whose money it was.

import { readWon, wonField } from "../lib/amounts.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { won } from "../lib/format.js";
import { checkbox, field, textOf } from "../lib/forms.js";
import { hasCode } from "../lib/http.js";
import { t } from "../lib/text.js";
import { caseNote, doIfSure, report } from "./cases.js";
import { main } from "./ops.js";

/** @type {Api<"ErrorCode">[]} */
const FORCEABLE = ["refund_amount_changed", "refund_in_doubt", "refund_not_failed", "refund_taken_over"];

/**
 * The amount is what the operator saw, and does not follow a debt that grows meanwhile.
 * @param {Api<"Refund">} refund
 * @param {string} about
 * @param {Refresh} refresh
 */
export function askToSettle({ payment_id, owed, charged, taken_over }, about, refresh) {
  const force = h("div", { hidden: true });
  const amount = wonField(t("settle.amount"), "amount", { amount: owed, hint: t("settle.amountHint", { owed: won(owed) }) });
  // Another amount has not been refused yet.
  amount.addEventListener("input", () => {
    fill(force).hidden = true;
  });
  const fields = [
    caseNote(about),
    h("p", t("settle.text")),
    !taken_over && h("p.note.warn", t("settle.notTakenOver")),
    amount,
    checkbox(t("settle.byStore"), "by_store", false),
    field(t("settle.note"), "note", { maxlength: 500 }),
    force,
  ];

  /** @type {number | undefined} */
  let byStoreBefore;
  /**
   * The store's earlier part is read once, so that both steps can be repeated.
   * @type {(body: Api<"RefundSettlement"> & { amount: number }, byStore: boolean, key: string) => Promise<void>}
   */
  async function record(body, byStore, key) {
    if (byStore) byStoreBefore ??= (await main.get(`/refunds/${payment_id}/paid-by-store`)).paid_by_store;
    await main.post(`/refunds/${payment_id}/settle`, body, key);
    if (byStore) await main.put(`/refunds/${payment_id}/paid-by-store`, { amount: (byStoreBefore ?? 0) + body.amount });
  }

  /** @type {(data: FormData, key: string) => Promise<void>} */
  async function settle(data, key) {
    const body = { amount: readWon(data, "amount", { least: 1, most: charged }), note: textOf(data, "note"), force: data.has("force") };
    try {
      await report(record(body, data.has("by_store"), key), t("result.settled", { amount: won(body.amount) }), refresh);
    } catch (error) {
      if (hasCode(error, FORCEABLE)) fill(force, checkbox(t("settle.force"), "force", false)).hidden = false;
      throw error;
    }
  }

  ask({ title: t("settle"), fields, confirm: t("settle"), danger: true }, settle);
}

/**
 * @param {Api<"Refund">} refund
 * @param {Refresh} refresh
 */
export function payersButton({ payment_id, settled_outside }, refresh) {
  async function fields() {
    const { paid_by_store } = await main.get(`/refunds/${payment_id}/paid-by-store`);
    return wonField(t("payers.store"), "amount", { amount: paid_by_store, hint: t("payers.hint") });
  }
  const about = t("refund.settled", { amount: won(settled_outside) });
  /** @param {FormData} data */
  const save = (data) => main.put(`/refunds/${payment_id}/paid-by-store`, { amount: readWon(data, "amount", { least: 0, most: settled_outside }) });
  return doIfSure({ id: `payers-${payment_id}`, label: t("payers"), result: t("result.payers"), about, fields }, save, refresh);
}
