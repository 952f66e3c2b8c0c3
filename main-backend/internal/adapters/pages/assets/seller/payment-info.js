import { paymentAPI } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { nullIf } from "../lib/http.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { below } from "./shop.js";

export const loadPaymentInfo = () => paymentAPI.get(below("/payment-info")).catch(nullIf(404));

function askForAccount(info, refresh) {
  const line = (name, type) => field(term("payment", name), name, { type, value: info?.[name], required: true, autocomplete: "off" });
  const fields = [
    h("p.muted.small", t("payment.hint")),
    line("portone_store_id", "text"),
    line("channel_key", "text"),
    line("api_secret", "password"),
    line("webhook_secret", "password"),
  ];
  ask({ title: t("payment"), fields, confirm: t("save") }, (data) => paymentAPI.put(below("/payment-info"), Object.fromEntries(data)).then(refresh));
}

export function paymentCard(info, refresh) {
  const fact = (name) => h("div", h("p.muted.small", term("payment", name)), h("code", info[name]));
  return card(
    t("payment"),
    info?.secret_rejected && h("p.note.bad", t("payment.rejected")),
    info ? ["portone_store_id", "webhook_url"].map(fact) : h("p.muted", t("payment.none")),
    h(
      "div",
      action(info ? t("payment.replace") : t("payment.add"), () => askForAccount(info, refresh), { look: "compact", id: "payment" }),
    ),
  );
}
