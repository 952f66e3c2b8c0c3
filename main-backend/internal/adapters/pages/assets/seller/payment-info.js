import { paymentAPI } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { nullIf, PATIENCE_MS } from "../lib/http.js";
import { accountFacts, askForAccount, gatewayField, gatewayList } from "../lib/portone-account.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { below } from "./shop.js";

/** @typedef {Pay<"PaymentInfo">} PaymentInfo */

export const loadPaymentInfo = () => paymentAPI.get(below("/payment-info"), {}, PATIENCE_MS.quick).catch(nullIf(404));

/**
 * @param {PaymentInfo} info
 * @param {Refresh} refresh
 */
function gatewayButton(info, refresh) {
  /** @param {FormData} data */
  const save = (data) => paymentAPI.put(below("/payment-info/pg-provider"), Object.fromEntries(data)).then(refresh);
  const choose = () => ask({ title: t("payment.choose"), fields: gatewayField(gatewayList(info)), confirm: t("save") }, save);
  return action(t("payment.choose"), choose, { look: "compact", id: "gateway" });
}

/**
 * Asks for the gateway while it is unknown.
 * @param {PaymentInfo | null} info
 * @param {Refresh} refresh
 */
export function gatewayPrompt(info, refresh) {
  return info && !info.pg_provider && h("div.note.warn.stack", h("p", t("payment.prompt")), h("div", gatewayButton(info, refresh)));
}

/** @param {Refresh} refresh */
export const unavailablePaymentCard = (refresh) =>
  card(t("payment"), h("p.note.warn", t("problem.dependency_unavailable")), h("div", action(t("retry"), refresh)));

/**
 * @param {import("./sales-account.js").Accounts} accounts
 * @param {Refresh} refresh
 */
export function paymentCard({ info, sales }, refresh) {
  const shared = () => info?.shared && h("p.note.info", t("payment.shared"));
  const edit = () => askForAccount(t("payment"), info, (typed) => paymentAPI.put(below("/payment-info"), typed).then(refresh), shared());
  return card(
    t("payment"),
    info?.secret_rejected && h("p.note.bad", sales.holder === "marketplace" ? t("payment.rejectedUnused") : t("payment.rejected")),
    gatewayPrompt(info, refresh),
    accountFacts(info),
    shared(),
    !info && sales.marketplace_offered && h("p.muted.small", t("payment.optional")),
    h(
      "div.row",
      action(info ? t("payment.replace") : t("payment.add"), edit, { look: "compact", id: "payment" }),
      info?.pg_provider && gatewayButton(info, refresh),
    ),
  );
}
