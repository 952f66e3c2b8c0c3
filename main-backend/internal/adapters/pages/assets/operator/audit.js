import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { number } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { empty, failure, loading } from "../lib/states.js";
import { t } from "../lib/text.js";
import { card, figures, table } from "../lib/widgets.js";
import { main } from "./ops.js";

/** @param {string} id */
const paymentItem = (id) => h("li", h("code", id));

function drawReport({ holds, checked, unverified, unverified_payments, erased, violations }) {
  const columns = [
    [t("audit.rule"), (violation) => h("code", violation.rule)],
    [t("audit.subject"), (violation) => h("code", violation.subject)],
    [t("details"), (violation) => violation.detail, "wide"],
  ];
  return [
    figures([
      [t("audit.checked"), number(checked)],
      [t("audit.unverified"), number(unverified)],
      [t("audit.violations"), number(violations.length)],
    ]),
    holds && h("p.note.good", t("audit.clean")),
    violations.length > 0 && card(null, table(t("audit.violations"), columns, violations)),
    unverified > 0 && card(t("audit.unverified"), h("p.note.warn", t("audit.unverifiedText")), h("ul", unverified_payments.map(paymentItem))),
    erased > 0 && h("p.muted.small", t("audit.erased", { count: number(erased) })),
  ];
}

// It asks PortOne about every payment, so it runs only on request.
export function auditView() {
  const result = h("div.stack", { "aria-live": "polite" }, empty("shield", t("audit.notRun"), t("audit.text")));
  async function run() {
    fill(result, loading());
    fill(result, await main.get("/audit").then(drawReport, (error) => failure(error, run)));
  }
  return [heading(t("nav.audit"), action(t("audit.run"), run, { look: "primary" })), result];
}
