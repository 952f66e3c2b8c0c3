// Who may use this page.

import { copyBox } from "../lib/copy.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { dayAndClock } from "../lib/format.js";
import { field, labelled, select, terms } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { pagedRegion } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge, facts } from "../lib/widgets.js";
import { caseCard, caseNote, doIfSure } from "./cases.js";
import { main } from "./ops.js";

/**
 * An answer that is sent again has no token.
 * @param {Api<"Operator">} operator
 */
function showToken({ name, token }) {
  if (!token) return openDialog(t("token"), caseNote(name), h("p.note.warn", t("operator.tokenLost")));
  return openDialog(t("token"), caseNote(name), h("p.note.warn", t("operator.once")), copyBox(t("token"), token, t("operator.copied")));
}

/** @param {Refresh} refresh */
function askToAdd(refresh) {
  const fields = [
    field(t("operator.name"), "name", { required: true, maxlength: 60, hint: t("operator.nameHint") }),
    labelled(t("role"), select({ name: "role" }, terms("role", ["support", "finance", "admin"]), "support"), t("role.hint")),
  ];
  ask({ title: t("operator.add"), fields, confirm: t("operator.add") }, async (data, key) => {
    showToken(await main.post("/operators", { name: data.get("name"), role: data.get("role") }, key).finally(refresh));
  });
}

/**
 * @param {Api<"Operator">} operator
 * @param {Refresh} refresh
 */
function operatorCard({ id, name, role, added_at, added_by, revoked_at }, refresh) {
  const deed = { id: `revoke-${id}`, label: t("revoke"), result: t("result.revoked"), about: name, fields: () => h("p", t("revoke.text")) };
  return caseCard(
    { title: name, badges: [badge(term("role", role), revoked_at ? "plain" : "info"), revoked_at && badge(t("operator.revoked"), "bad")] },
    facts([
      [t("operator.added"), `${dayAndClock(added_at)} · ${added_by}`],
      [t("operator.revoked"), revoked_at && dayAndClock(revoked_at)],
    ]),
    !revoked_at &&
      h(
        "div",
        doIfSure(deed, () => main.post(`/operators/${id}/revoke`), refresh),
      ),
  );
}

export function operatorsView() {
  // The newest is last, and a long page keeps them in sight.
  const list = pagedRegion(
    (cursor) => main.get("/operators", { limit: 100, cursor }),
    (items, refresh) => items.map((operator) => operatorCard(operator, refresh)),
    () => empty("person", t("operators.none")),
  );
  const add = action(t("operator.add"), () => askToAdd(list.refresh), { look: "compact.primary", id: "add" });
  return h("div.stack.narrow", heading(t("nav.operators"), add), h("p.muted.small", t("operators.text")), list.element);
}
