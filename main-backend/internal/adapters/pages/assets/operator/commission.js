import { readWon, wonField } from "../lib/amounts.js";
import { rateInWords } from "../lib/commission.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { checkbox, field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { region } from "../lib/region.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { caseNote, report } from "./cases.js";
import { main } from "./ops.js";

const MAX_FIXED = 1_000_000;

/** @param {Api<"Commission">} rate */
const rateFields = ({ basis_points, fixed }) => [
  field(t("commission.percent"), "percent", { type: "number", min: 0, max: 100, step: 0.01, required: true, value: basis_points / 100 }),
  wonField(t("commission.fixed"), "fixed", { amount: fixed, hint: t("commission.fixedHint") }),
  h("p.muted.small", t("commission.text")),
];

/** @param {FormData} data */
const readRate = (data) => ({
  basis_points: Math.round(Number(data.get("percent")) * 100),
  fixed: readWon(data, "fixed", { least: 0, most: MAX_FIXED }),
});

/**
 * @param {Api<"Store">} store
 * @param {Refresh} refresh
 */
export async function askForStoreRate({ id, name }, refresh) {
  const path = /** @type {const} */ (`/stores/${id}/commission`);
  const rate = await main.get(path);
  const now = `${name} · ${rateInWords(rate)} · ${rate.overridden ? t("commission.own") : t("commission.usual")}`;
  const fields = [caseNote(now), rateFields(rate), rate.overridden && checkbox(t("commission.reset"), "reset", false)];
  ask({ title: t("commission"), fields, confirm: t("save") }, (data) =>
    report(data.has("reset") ? main.delete(path) : main.put(path, readRate(data)), t("result.commission"), refresh),
  );
}

/**
 * @param {Api<"Commission">} rate
 * @param {Refresh} refresh
 */
function drawUsual(rate, refresh) {
  const change = () =>
    ask({ title: t("commission.usual"), fields: rateFields(rate), confirm: t("save") }, (data) =>
      report(main.put("/commission", readRate(data)), t("result.commission"), refresh),
    );
  return card(
    t("commission.usual"),
    h("p", h("strong", rateInWords(rate))),
    h("p.muted.small", t("commission.others")),
    h("div", action(t("commission.change"), change, { look: "compact", id: "change" })),
  );
}

export const commissionView = () => h("div.stack.narrow", heading(t("commission")), region(() => main.get("/commission"), drawUsual).element);
