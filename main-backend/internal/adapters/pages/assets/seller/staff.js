// Who works at the store.
import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { checkbox } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { every } from "../lib/live.js";
import { region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { askToInvite, invitationCard } from "./invitations.js";
import { roleField } from "./roles.js";
import { below, currentStore, storesWith } from "./shop.js";

// Joining sends the owner no notice.
const POLL_MS = 10_000;

/** @param {Api<"Member">} member */
const nameOf = ({ name, email }) => name || email || t("staff.nameless");

/**
 * @param {Api<"Member">} member
 * @param {Refresh} refresh
 */
function askForRole(member, refresh) {
  ask({ title: nameOf(member), fields: roleField(member.role), confirm: t("save") }, (data) =>
    api.put(below(`/members/${member.account_id}`), { role: data.get("role") }).finally(refresh),
  );
}

/**
 * @param {Api<"Member">} member
 * @param {Refresh} refresh
 */
function askToRemove(member, refresh) {
  const fields = [
    h("p", t("staff.removeText", { name: nameOf(member), store: member.store_name })),
    storesWith("manage_staff").length > 1 && checkbox(t("staff.everywhere"), "everywhere", false),
  ];
  /** @param {FormData} data */
  const remove = (data) =>
    data.has("everywhere") ? api.delete(`/seller/members/${member.account_id}`) : api.delete(below(`/members/${member.account_id}`));
  ask({ title: t("staff.removeTitle"), fields, confirm: t("staff.remove"), danger: true }, (data) => remove(data).finally(refresh));
}

/**
 * @param {Api<"Member">} member
 * @param {Refresh} refresh
 */
function memberCard(member, refresh) {
  return card(
    null,
    h("div", h("div.spread", h("h2", nameOf(member)), badge(term("role", member.role), "info")), h("p.muted.small", member.email)),
    h(
      "div.row",
      action(t("staff.changeRole"), () => askForRole(member, refresh), { look: "compact", id: `role-${member.account_id}` }),
      action(t("staff.remove"), () => askToRemove(member, refresh), { look: "compact.danger", id: `remove-${member.account_id}` }),
    ),
  );
}

/** @param {Visit} visit */
export function staffView({ signal }) {
  const { element, refresh } = region(
    () => Promise.all([api.all(below("/members")), api.all(below("/invitations"))]),
    ([members, invitations], redraw) => [
      members.length > 0 ? members.map((member) => memberCard(member, redraw)) : empty("person", t("staff.none"), t("staff.noneHint")),
      invitations.length > 0 && h("h2", t("invitations")),
      invitations.map((invitation) => invitationCard(invitation, redraw)),
    ],
  );
  every(POLL_MS, refresh, signal);
  const invite = action([icon("plus"), t("invite")], () => askToInvite(refresh), { look: "primary", id: "invite" });
  return h("div.stack.narrow", backLink("/more", t("nav.more")), heading(t("staff.of", { name: currentStore().name }), invite), element);
}
