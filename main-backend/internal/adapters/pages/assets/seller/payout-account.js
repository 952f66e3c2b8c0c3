// The bank account to which the marketplace pays a store.
import { paymentAPI } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { dayAndClock } from "../lib/format.js";
import { field, labelled, select, terms } from "../lib/forms.js";
import { nullIf, PATIENCE_MS } from "../lib/http.js";
import { t, term } from "../lib/text.js";
import { card, facts } from "../lib/widgets.js";
import { below, currentStore } from "./shop.js";

/** @import { Accounts } from "./sales-account.js" */

export const loadPayoutAccount = () => paymentAPI.get(below("/payout-account"), {}, PATIENCE_MS.quick).catch(nullIf(404));

/** @param {Pay<"SalesAccount">} sales */
export function bankFields({ banks }) {
  return [
    labelled(t("payout.bank"), select({ name: "bank", required: true }, [["", t("choose")], ...terms("bank", banks ?? [])], "")),
    field(t("payout.number"), "number", { required: true, inputmode: "numeric", autocomplete: "off", maxlength: 64 }),
    field(t("payout.holder"), "holder", { required: true, autocomplete: "off", maxlength: 200, hint: t("payout.holderHint") }),
  ];
}

/** @param {FormData} data */
export const readBankAccount = (data) => ({ bank: data.get("bank"), number: data.get("number"), holder: data.get("holder") });

/**
 * @param {Accounts} accounts
 * @param {Refresh} refresh
 */
function askForBankAccount({ payout, sales }, refresh) {
  const fields = [payout && h("p.note.info", t("payout.delay")), bankFields(sales)];
  ask({ title: t("payout"), fields, confirm: t("save"), isEditor: true }, (data) =>
    paymentAPI.put(below("/payout-account"), readBankAccount(data)).then(refresh),
  );
}

/**
 * @param {Pay<"BankAccountChange">} change
 * @param {Refresh} refresh
 */
export function pendingChange({ bank, number, holder, effective_at }, refresh) {
  async function cancel() {
    await paymentAPI.delete(below("/payout-account/pending-change")).finally(refresh);
    toast(t("payout.cancelled"));
  }
  return h(
    "div.note.warn.stack",
    h("p", t("payout.pending", { when: dayAndClock(effective_at), account: `${term("bank", bank)} ${number} (${holder})` })),
    h("div", action(t("payout.cancel"), cancel, { look: "compact.danger", id: "cancel-change" })),
  );
}

/**
 * @param {Accounts} accounts
 * @param {Refresh} refresh
 */
export function payoutCard(accounts, refresh) {
  const { payout } = accounts;
  const { number, business_name, representative } = currentStore().registration ?? {};
  const edit = () => askForBankAccount(accounts, refresh);
  return card(
    t("payout"),
    payout &&
      facts([
        [t("payout.bank"), term("bank", payout.bank)],
        [t("payout.number"), payout.number],
        [t("payout.holder"), payout.holder],
      ]),
    h("p.muted.small", payout ? t("payout.text") : t("payout.offer")),
    !(number && business_name && representative) && h("p.note.info", t("problem.registration_missing")),
    h("div", action(payout ? t("payout.change") : t("payout.add"), edit, { look: "compact", id: "payout" })),
  );
}
