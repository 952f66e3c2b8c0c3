// The two ways in which an operator ends a complaint.
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { calendarDate, won } from "../lib/format.js";
import { field, labelled, select, terms } from "../lib/forms.js";
import { orderCase, refundable } from "../lib/orders.js";
import { refundScope } from "../lib/refund-dialog.js";
import { t } from "../lib/text.js";
import { doIfSure, report } from "./cases.js";
import { sayWhichLimit } from "./limits.js";
import { main } from "./ops.js";
import { bearerField } from "./orders.js";

/** @param {string} hint */
const replyField = (hint) => field(t("decision.reply"), "reply", { tag: "textarea", required: true, maxlength: 2000, hint });

/**
 * What is hidden is also disabled, so that it is neither checked nor sent, and keeps what was typed.
 * @param {HTMLFieldSetElement} part
 * @param {boolean} isShown
 */
function reveal(part, isShown) {
  part.hidden = !isShown;
  part.disabled = !isShown;
}

/**
 * @param {Api<"SupportComplaint">} complaint
 * @param {Api<"SupportOrder">} order
 * @param {Refresh} refresh
 */
export function askToDecide({ id, kind }, order, refresh) {
  const left = order.actions.includes("refund") ? refundable(order) : 0;
  const scope = refundScope(order);
  const outcome = select({ name: "outcome", required: true, onchange: update }, [["", ""], ...terms("verdict", ["upheld", "rejected"])], "");
  const extent = select({ name: "extent", onchange: update }, terms("extent", ["none", "part", "all"]), "none");
  const choosing = h("fieldset", labelled(t("extent"), extent));
  const [part, bearer] = [h("fieldset.stack", scope.fields), h("fieldset", bearerField())];
  const result = h("p.note.info", { role: "status" });
  const isAutomatic = () => kind === "store_closed" && outcome.value === "upheld";
  const chosen = () => (left === 0 ? "none" : isAutomatic() ? "all" : extent.value);

  function update() {
    reveal(choosing, left > 0 && !isAutomatic());
    reveal(part, chosen() === "part");
    reveal(bearer, chosen() !== "none");
    const amount = chosen() === "all" ? t("refund.goesBack", { amount: won(left) }) : t("decision.noRefund");
    fill(result, isAutomatic() && `${t("decision.storeClosed")} `, amount).hidden = chosen() === "part";
  }

  update();
  const note = field(t("decision.note"), "note", { tag: "textarea", maxlength: 2000, hint: t("onlyOperators") });
  const fields = [orderCase(order), labelled(t("verdict"), outcome), replyField(t("decision.replyHint")), note, choosing, part, bearer, result];
  ask({ title: t("decision"), fields, confirm: t("decision.confirm"), danger: true, isEditor: true }, (data, key) => {
    const refund = chosen() === "part" ? scope.read(data) : chosen() === "all" && !isAutomatic() ? {} : undefined;
    const decision = {
      outcome: outcome.value,
      reply: data.get("reply"),
      note: data.get("note"),
      refund,
      borne_by: data.get("borne_by") ?? undefined,
    };
    const done = chosen() === "none" ? t("result.decided") : `${t("result.decided")} ${t("result.requested")}`;
    return report(main.post(`/complaints/${id}/decision`, decision, key).catch(sayWhichLimit), done, refresh);
  });
}

/**
 * @param {Api<"SupportComplaint">} complaint
 * @param {Refresh} refresh
 */
export function closeDayButton({ id, store_name, business_date }, refresh) {
  const about = `${store_name} · ${calendarDate(business_date)}`;
  const fields = () => [h("p", t("closeDay.text")), replyField(t("closeDay.replyHint"))];
  return doIfSure(
    { id: "close-day", label: t("closeDay"), result: t("result.dayClosed"), about, fields, isEditor: true },
    (data) => main.post(`/complaints/${id}/close-day`, { reply: data.get("reply") }),
    refresh,
  );
}
