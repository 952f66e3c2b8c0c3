import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { form, submit } from "../lib/forms.js";
import { Problem, withQuery } from "../lib/http.js";
import { explain } from "../lib/problems.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { reloadStore } from "./shop.js";
import { pickedStores, storePicker } from "./store-picker.js";

/** @import { Code } from "../lib/http.js" */

// This many are published well within the time for which the page waits.
const PER_REQUEST = 100;

/**
 * @param {Api<"Publication">} publication
 * @param {Api<"Store">[]} drafts
 */
function refusalNote({ store_id, code }, drafts) {
  const name = drafts.find(({ id }) => id === store_id)?.name;
  const link = h("a.button.compact", { href: `${withQuery("/seller", { store: store_id })}#/store` }, t("branches.openStore"));
  // Publishing checks no other field than the registration.
  const cause = code === "invalid_input" ? t("branches.needsRegistration") : explain(new Problem(409, { code: /** @type {Code} */ (code) }));
  return h("div.note.bad.spread", h("p", h("strong", name), ": ", cause), link);
}

/** @param {Api<"Store">[]} drafts */
export function publishingCard(drafts) {
  const picker = storePicker(
    t("branches.toPublish"),
    drafts,
    drafts.map(({ id }) => id),
  );
  const outcome = h("div.stack", { role: "status" });

  /** @param {FormData} data */
  async function publish(data) {
    const waiting = pickedStores(data);
    /** @type {Api<"Publication">[]} */
    const results = [];
    while (waiting.length > 0) results.push(...(await api.post("/seller/branches/publish", { store_ids: waiting.splice(0, PER_REQUEST) })).items);
    /** @param {Api<"Publication">["result"]} wanted */
    const those = (wanted) => results.filter(({ result }) => result === wanted);
    const counts = { published: those("published").length, review: those("in_review").length, refused: those("refused").length };
    const refusals = those("refused").map((one) => refusalNote(one, drafts));
    fill(outcome, h("p.note", t("branches.outcome", counts)), refusals);
    await reloadStore();
  }

  return card(t("branches.drafts"), h("p.muted", t("branches.draftsHint")), form(picker, submit(t("branches.publish")), publish), outcome);
}
