import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { session, signInLinks } from "../lib/session.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";

export function askToSignIn() {
  openDialog(t("signIn"), h("p.muted", t("signIn.why")), signInLinks("customer"));
}

/** @type {(view: View) => View} */
export function signedInOnly(view) {
  return (context) => (session.account ? view(context) : empty("person", t("signIn"), t("signIn.why"), signInLinks("customer")));
}
