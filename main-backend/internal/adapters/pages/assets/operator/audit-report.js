import { h } from "../lib/dom.js";
import { number, won } from "../lib/format.js";
import { field, textOf } from "../lib/forms.js";
import { invalid } from "../lib/http.js";
import { hasText, t, term } from "../lib/text.js";
import { card, figures, table } from "../lib/widgets.js";
import { caseCard, doIfSure } from "./cases.js";
import { MARKETPLACE } from "./marketplace.js";
import { findStore, main } from "./ops.js";

const sellerField = () => field(t("audit.store"), "store_id", { required: true, autocomplete: "off", maxlength: 64, hint: t("unknown.storeHint") });

/**
 * The store is credited for good, so a mistyped id must not get through.
 * @param {FormData} data
 */
async function readSeller(data) {
  const store = await findStore(
    textOf(data, "store_id")
      .replace(/[\s\p{Cf}]/gu, "")
      .toLowerCase(),
  );
  if (!store) throw invalid("store_id", "must be a store's id");
  return store.id;
}

/**
 * @param {Api<"UnknownCharge">} charge
 * @param {Refresh} again
 * @param {string} place
 */
function chargeCard(charge, again, place) {
  const { payment_id: id, store_id } = charge;
  const amount = won(charge.amount);
  const onMarketplace = store_id === MARKETPLACE;
  const ids = onMarketplace ? t("unknown.onMarketplace", { payment_id: id }) : t("refund.ids", { payment_id: id, store_id });
  /** @type {(verb: "refund" | "keep", body?: Pick<Api<"ChargeToRefund">, "amount">) => HTMLElement} */
  const decide = (verb, body) =>
    doIfSure(
      {
        id: `${place}-${verb}-${id}`,
        label: t(`unknown.${verb}`),
        result: verb === "refund" ? t("result.requested") : t("result.kept"),
        about: ids,
        fields: () => [h("p", t(`unknown.${verb}Text`, { amount })), verb === "keep" && onMarketplace && sellerField()],
      },
      async (data) => main.post(`/unknown-charges/${id}/${verb}`, { store_id: data.has("store_id") ? await readSeller(data) : store_id, ...body }),
      again,
    );
  return caseCard(
    { title: t("unknown.title", { amount }) },
    h("p.muted.small", ids),
    h("p.note.bad", t("unknown.text")),
    h("div.row", charge.amount > 0 && decide("refund", { amount: charge.amount }), decide("keep")),
  );
}

/**
 * @param {Api<"AuditReport">} report
 * @param {Refresh} again Audits once more, after a decision.
 * @param {string} place Tells this report's buttons from another's.
 */
export function drawReport(
  { holds, checked, erased, unverified_payments: unverified, unchecked_stores: stores, violations, unknown_charges },
  again,
  place,
) {
  /** @type {Column<Api<"Violation">>[]} */
  const violationColumns = [
    [t("audit.rule"), ({ rule }) => [h("code", rule), hasText(`rule.${rule}`) && h("p.small", t(`rule.${rule}`))]],
    [t("audit.subject"), (violation) => h("code", violation.subject)],
    [t("details"), (violation) => violation.detail, "wide"],
  ];
  /** @param {Api<"UncheckedStore">} store */
  function storeItem({ store_id, reason }) {
    const isOurs = store_id === MARKETPLACE;
    const cause = isOurs && reason === "credentials_rejected" ? t("marketplace.newSecret") : term("obstacle", reason);
    return h("li", isOurs ? t("marketplace") : h("code", store_id), h("p.muted.small", cause));
  }
  /** @param {string} id */
  const paymentItem = (id) => h("li", h("code", id));
  return [
    figures([
      [t("audit.checked"), number(checked)],
      [t("audit.unverified"), number(unverified.length)],
      [t("audit.violations"), number(violations.length)],
    ]),
    holds && h("p.note.good", t("audit.clean")),
    unknown_charges.map((charge) => chargeCard(charge, again, place)),
    violations.length > 0 && card(null, table(t("audit.violations"), violationColumns, violations)),
    stores.length > 0 && card(t("audit.uncheckedStores"), h("ul", stores.map(storeItem))),
    unverified.length > 0 && card(t("audit.unverified"), h("p.note.warn", t("audit.unverifiedText")), h("ul", unverified.map(paymentItem))),
    erased > 0 && h("p.muted.small", t("audit.erased", { count: number(erased) })),
  ];
}
