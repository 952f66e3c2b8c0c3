import { h } from "../lib/dom.js";
import { heading } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { badge } from "../lib/widgets.js";
import { caseCard, caseList, choice, doIfSure, doNow } from "./cases.js";
import { services } from "./ops.js";

/**
 * @param {EitherOpsService} service
 * @param {Api<"DeadLetter"> | Pay<"DeadLetter">} letter
 * @param {Refresh} refresh
 */
function letterCard(service, letter, refresh) {
  /** @param {"replay" | "discard"} verb */
  const resolve = (verb) => () => service.post(`/dead-letters/${letter.id}/${verb}`);
  const about = `${letter.topic} · ${letter.key}`;
  return caseCard(
    { title: letter.topic, at: letter.received_at, badges: badge(t("attempts", { count: letter.attempts })) },
    h("p", letter.reason),
    h(
      "p.muted.small",
      t("letter.key", { key: letter.key }),
      letter.resolved_by && ` · ${t("letter.resolvedBy", { resolved_by: letter.resolved_by })}`,
    ),
    letter.payload && h("pre", { tabindex: 0 }, letter.payload),
    letter.status === "open" &&
      h(
        "div.row",
        doNow({ id: `replay-${letter.id}`, label: t("replay"), result: t("result.replayed") }, resolve("replay"), refresh),
        doIfSure(
          { id: `discard-${letter.id}`, label: t("discard"), result: t("result.discarded"), about, fields: () => h("p", t("discard.text")) },
          resolve("discard"),
          refresh,
        ),
      ),
  );
}

/** @param {Visit} visit */
export function deadLettersView({ query, signal }) {
  const status = choice("/dead-letters", query, "letters", ["open", "replayed", "discarded"]);
  /** @param {EitherOpsService} service */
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
