// A PortOne account, which is a store's or the marketplace's.
import { ask } from "./dialog.js";
import { h } from "./dom.js";
import { field, labelled, select, terms } from "./forms.js";
import { t, term } from "./text.js";

/** @typedef {Pay<"PaymentInfo">} PaymentInfo */

const GATEWAYS = "TOSSPAYMENTS INICIS_V2 KCP_V2 NICE_V2 KSNET SMARTRO_V2 KPN WELCOME GALAXIA KAKAOPAY TOSSPAY_V2 NAVERPAY".split(" ");

/** @param {PaymentInfo | null} info */
export const gatewayList = (info) =>
  select({ name: "pg_provider" }, [["", t("gateway.unknown")], ...terms("gateway", GATEWAYS)], info?.pg_provider ?? "");

/** @param {HTMLSelectElement} list */
export const gatewayField = (list) => labelled(t("payment.pg_provider"), list, t("payment.gatewayHint"));

/**
 * @param {string} title
 * @param {PaymentInfo | null} info
 * @param {(typed: Draft<Pay<"PaymentInfoForm">>, data: FormData) => unknown} save
 * @param {Child} [preface]
 */
export function askForAccount(title, info, save, preface) {
  /** @type {(name: keyof Pay<"PaymentInfoForm">, type: string, more?: Attributes) => HTMLElement} */
  const line = (name, type, more) => field(term("payment", name), name, { type, required: true, autocomplete: "off", ...more });
  const gateways = gatewayList(info);
  // The gateway that is shown belongs to the saved key, and must not be sent unnoticed with another.
  /** @param {Event} event */
  function oninput({ target }) {
    if (info?.pg_provider && target instanceof HTMLInputElement) gateways.value = target.value.trim() === info.channel_key ? info.pg_provider : "";
  }
  const fields = [
    preface,
    h("p.muted.small", t("payment.hint")),
    line("portone_store_id", "text", { value: info?.portone_store_id }),
    line("channel_key", "text", { value: info?.channel_key, oninput }),
    gatewayField(gateways),
    line("api_secret", "password"),
    line("webhook_secret", "password"),
  ];
  ask({ title, fields, confirm: t("save"), isEditor: true }, (data) => save(Object.fromEntries(data), data));
}

/** @param {PaymentInfo | null} info */
export function accountFacts(info) {
  if (!info) return h("p.muted", t("payment.none"));
  /** @type {(name: string, value: Child) => HTMLElement} */
  const fact = (name, value) => h("div", h("p.muted.small", term("payment", name)), value);
  return [
    info.pg_provider && fact("pg_provider", term("gateway", info.pg_provider)),
    fact("portone_store_id", h("code", info.portone_store_id)),
    fact("webhook_url", h("code", info.webhook_url)),
  ];
}
