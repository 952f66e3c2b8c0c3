import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { number } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { empty, failure, loading } from "../lib/states.js";
import { t } from "../lib/text.js";
import { card, figures, table } from "../lib/widgets.js";
import { main } from "./ops.js";

function drawReport({ checked, unverified, violations }) {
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
    violations.length > 0 ? card(null, table(t("audit.violations"), columns, violations)) : h("p.note.good", t("audit.clean")),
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
