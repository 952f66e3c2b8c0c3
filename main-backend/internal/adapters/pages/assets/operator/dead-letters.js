import { h } from "../lib/dom.js";
import { heading } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { badge } from "../lib/widgets.js";
import { caseCard, caseList, choice, doIfSure, doNow } from "./cases.js";
import { services } from "./ops.js";

function letterCard(service, letter, refresh) {
  const resolve = (verb) => () => service.post(`/dead-letters/${letter.id}/${verb}`);
  return caseCard(
    { title: letter.topic, at: letter.received_at, badges: badge(t("attempts", { count: letter.attempts })) },
    h("p", letter.reason),
    h("p.muted.small", t("letter.key", letter), letter.resolved_by && ` · ${t("letter.resolvedBy", letter)}`),
    letter.payload && h("pre", { tabindex: 0 }, letter.payload),
    letter.status === "open" &&
      h(
        "div.row",
        doNow(`replay-${letter.id}`, t("replay"), resolve("replay"), refresh),
        doIfSure(`discard-${letter.id}`, t("discard"), () => h("p", t("discard.text")), resolve("discard"), refresh),
      ),
  );
}

export function deadLettersView({ query, signal }) {
  const status = choice("/dead-letters", query, "letters", ["open", "replayed", "discarded"]);
  const section = (service) =>
    h(
      "section.stack",
      h("h2", service.name),
      caseList(
        (cursor) => service.get("/dead-letters", { status: status.value, cursor }),
        (letter, refresh) => letterCard(service, letter, refresh),
        t("letters.none"),
        signal,
      ),
    );
  return [heading(t("nav.deadLetters"), status.element), h("div.columns", services.map(section))];
}
