// Whose PortOne account takes the customers' payments: the store's own, or the marketplace's.
import { paymentAPI } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { PATIENCE_MS } from "../lib/http.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { loadPaymentInfo } from "./payment-info.js";
import { loadPayoutAccount } from "./payout-account.js";
import { below } from "./shop.js";

/** @typedef {{ sales: Pay<"SalesAccount">, info: Pay<"PaymentInfo"> | null, payout: Pay<"PayoutAccount"> | null }} Accounts */

export const loadSalesAccount = () => paymentAPI.get(below("/sales-account"), {}, PATIENCE_MS.quick);

/** @returns {Promise<Accounts>} */
export async function loadAccounts() {
  const [sales, info] = await Promise.all([loadSalesAccount(), loadPaymentInfo()]);
  return { sales, info, payout: sales.marketplace_offered ? await loadPayoutAccount() : null };
}

/** The store's own account, if it sells on that. */
export const loadInfoInUse = async () => ((await loadSalesAccount()).holder === "store" ? loadPaymentInfo() : null);

/**
 * Only a store that has both accounts has a choice.
 * @param {Accounts} accounts
 * @param {Refresh} refresh
 */
export function salesAccountCard({ sales, info, payout }, refresh) {
  if (!info || !payout) return null;
  const other = sales.holder === "store" ? "marketplace" : "store";
  const label = term("sales.use", other);
  const confirm = () =>
    ask({ title: label, fields: [h("p", term("sales.text", other)), h("p.muted.small", t("sales.earlier"))], confirm: label }, () =>
      paymentAPI.put(below("/sales-account"), { holder: other }).then(refresh),
    );
  return card(
    t("sales"),
    h("p", h("strong", term("sales.on", sales.holder))),
    h("p.muted.small", term("sales.text", sales.holder)),
    h("div", action(label, confirm, { look: "compact", id: "sales-account" })),
  );
}
