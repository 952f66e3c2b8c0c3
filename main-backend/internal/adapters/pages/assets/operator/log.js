// What operators have done. Each service keeps its own log.

import { h } from "../lib/dom.js";
import { heading } from "../lib/frame.js";
import { hasText, t } from "../lib/text.js";
import { badge } from "../lib/widgets.js";
import { caseCard, caseList } from "./cases.js";
import { inWords } from "./log-words.js";
import { services } from "./ops.js";

/** @param {Api<"OperatorAction">} entry */
function entryCard({ action, operator, input, outcome, started_at }) {
  const result = hasText(`outcome.${outcome}`) ? t(`outcome.${outcome}`) : t("outcome.refused", { code: outcome });
  return caseCard(
    { title: operator, at: started_at, badges: badge(result, outcome === "done" ? "good" : "bad") },
    inWords(action),
    h("code", action),
    input && h("pre", { tabindex: 0 }, input),
  );
}

/** @param {Visit} visit */
export function logView({ signal }) {
  /** @param {EitherOpsService} service */
  const section = (service) =>
    h(
      "section.stack",
      h("h2", service.name),
      caseList((cursor) => service.get("/actions", { cursor }), entryCard, t("log.none"), signal),
    );
  return [heading(t("nav.log")), h("div.columns", services.map(section))];
}
