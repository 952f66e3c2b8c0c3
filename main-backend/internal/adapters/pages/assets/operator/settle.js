// Records a transfer that an operator has made by hand.

import { readWon, wonField } from "../lib/amounts.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { won } from "../lib/format.js";
import { checkbox, field } from "../lib/forms.js";
import { hasCode } from "../lib/http.js";
import { t } from "../lib/text.js";
import { caseNote, report } from "./cases.js";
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
    field(t("settle.note"), "note", { maxlength: 500 }),
    force,
  ];

  /** @type {(data: FormData, key: string) => Promise<void>} */
  async function settle(data, key) {
    const body = { amount: readWon(data, "amount", { least: 1, most: charged }), note: data.get("note"), force: data.has("force") };
    try {
      await report(main.post(`/refunds/${payment_id}/settle`, body, key), t("result.settled", { amount: won(body.amount) }), refresh);
    } catch (error) {
      if (hasCode(error, FORCEABLE)) fill(force, checkbox(t("settle.force"), "force", false)).hidden = false;
      throw error;
    }
  }

  ask({ title: t("settle"), fields, confirm: t("settle"), danger: true }, settle);
}
