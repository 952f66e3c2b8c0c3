// The marketplace's own PortOne account.
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { nullIf } from "../lib/http.js";
import { accountFacts, askForAccount } from "../lib/portone-account.js";
import { region } from "../lib/region.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { report } from "./cases.js";
import { financeHeading } from "./finance.js";
import { payments } from "./ops.js";

/** Stands where a store's id would, for that account. */
export const MARKETPLACE = "ffffffff-ffff-ffff-ffff-ffffffffffff";

/**
 * @param {Pay<"PaymentInfo"> | null} info
 * @param {Refresh} refresh
 */
function accountCard(info, refresh) {
  const edit = () =>
    askForAccount(t("marketplace"), info, (typed) => report(payments.put("/platform-payment-info", typed), t("result.marketplace"), refresh));
  return card(
    t("marketplace"),
    info?.secret_rejected && h("p.note.bad", t("marketplace.rejected")),
    accountFacts(info),
    h("p.muted.small", t("marketplace.text")),
    h("div", action(info ? t("payment.replace") : t("payment.add"), edit, { look: "compact", id: "marketplace" })),
  );
}

export function marketplaceView() {
  return [financeHeading("account"), region(() => payments.get("/platform-payment-info").catch(nullIf(404)), accountCard).element];
}
