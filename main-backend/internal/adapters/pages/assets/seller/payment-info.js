import { paymentAPI } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field, labelled, select, terms } from "../lib/forms.js";
import { nullIf, PATIENCE_MS } from "../lib/http.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { below } from "./shop.js";

/** @typedef {Pay<"PaymentInfo">} PaymentInfo */

const GATEWAYS = "TOSSPAYMENTS INICIS_V2 KCP_V2 NICE_V2 KSNET SMARTRO_V2 KPN WELCOME GALAXIA KAKAOPAY TOSSPAY_V2 NAVERPAY".split(" ");

export const loadPaymentInfo = () => paymentAPI.get(below("/payment-info"), {}, PATIENCE_MS.quick).catch(nullIf(404));

/** @param {PaymentInfo | null} info */
const gatewayList = (info) => select({ name: "pg_provider" }, [["", t("gateway.unknown")], ...terms("gateway", GATEWAYS)], info?.pg_provider ?? "");

/** @param {HTMLSelectElement} list */
const gatewayField = (list) => labelled(t("payment.pg_provider"), list, t("payment.gatewayHint"));

/**
 * @param {PaymentInfo | null} info
 * @param {Refresh} refresh
 */
function askForAccount(info, refresh) {
  /** @type {(name: keyof Pay<"PaymentInfoForm">, type: string, more?: Attributes) => HTMLElement} */
  const line = (name, type, more) => field(term("payment", name), name, { type, required: true, autocomplete: "off", ...more });
  const gateways = gatewayList(info);
  // The gateway that is shown belongs to the saved key, and must not be sent unnoticed with another.
  /** @param {Event} event */
  function oninput({ target }) {
    if (info?.pg_provider && target instanceof HTMLInputElement) gateways.value = target.value.trim() === info.channel_key ? info.pg_provider : "";
  }
  const fields = [
    h("p.muted.small", t("payment.hint")),
    line("portone_store_id", "text", { value: info?.portone_store_id }),
    line("channel_key", "text", { value: info?.channel_key, oninput }),
    gatewayField(gateways),
    line("api_secret", "password"),
    line("webhook_secret", "password"),
  ];
  ask({ title: t("payment"), fields, confirm: t("save"), isEditor: true }, (data) =>
    paymentAPI.put(below("/payment-info"), Object.fromEntries(data)).then(refresh),
  );
}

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

/**
 * @param {PaymentInfo | null | undefined} info
 * @param {Refresh} refresh
 */
export function paymentCard(info, refresh) {
  if (info === undefined) return card(t("payment"), h("p.note.warn", t("problem.dependency_unavailable")), h("div", action(t("retry"), refresh)));
  /** @type {(name: string, value: Child) => HTMLElement} */
  const fact = (name, value) => h("div", h("p.muted.small", term("payment", name)), value);
  return card(
    t("payment"),
    info?.secret_rejected && h("p.note.bad", t("payment.rejected")),
    gatewayPrompt(info, refresh),
    info?.pg_provider && fact("pg_provider", term("gateway", info.pg_provider)),
    info
      ? [fact("portone_store_id", h("code", info.portone_store_id)), fact("webhook_url", h("code", info.webhook_url))]
      : h("p.muted", t("payment.none")),
    h(
      "div.row",
      action(info ? t("payment.replace") : t("payment.add"), () => askForAccount(info, refresh), { look: "compact", id: "payment" }),
      info?.pg_provider && gatewayButton(info, refresh),
    ),
  );
}
