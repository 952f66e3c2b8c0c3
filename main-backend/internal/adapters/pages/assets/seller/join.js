// Joining a store by an invitation.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, form, submit } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { currentAccount } from "../lib/session.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { startAgainAt } from "./shop.js";

const ASIDE = "lastcall.invitation";
const JOIN = "#/join";

/**
 * Signing in tells the server where to come back to, and the invitation is a secret. So it waits in the browser.
 * Returns whether the visitor has come to join.
 */
export function putInvitationAside() {
  if (location.hash.startsWith(`${JOIN}/`)) {
    localStorage.setItem(ASIDE, location.hash);
    history.replaceState(history.state, "", JOIN);
  }
  return location.hash === JOIN;
}

export function takeInvitationBack() {
  const address = localStorage.getItem(ASIDE);
  localStorage.removeItem(ASIDE);
  if (address && location.hash === JOIN) history.replaceState(history.state, "", address);
}

/** @param {Visit} visit */
export function joinView({ id }) {
  /** @param {FormData} data */
  async function join(data) {
    const { items } = await api.post("/seller/memberships", { invitation: id || data.get("invitation"), name: data.get("name") });
    const [{ store_id, store_name: name, role }] = items;
    const joined = t("access.joined", { name, role: term("role", role) });
    await startAgainAt(store_id, items.length > 1 ? `${joined} ${t("access.joinedMore", { count: items.length - 1 })}` : joined);
  }
  const { email } = currentAccount();
  const fields = [
    !id && field(t("join.invitation"), "invitation", { required: true, maxlength: 512, autocomplete: "off", hint: t("join.invitationHint") }),
    field(t("join.name"), "name", { maxlength: 60, autocomplete: "name", hint: t("join.nameHint") }),
    h("p.note.info", email ? t("join.email", { email }) : t("join.noEmail")),
  ];
  const buttons = [h("a.button", { href: "#/" }, t("join.notNow")), submit(t("join"))];
  return h("div.stack.narrow", heading(id ? t("join.title") : t("join.other")), card(null, h("p", t("join.text")), form(fields, buttons, join)));
}
