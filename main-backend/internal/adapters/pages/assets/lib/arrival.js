// What has happened on the way to the page, which the service puts into its address.
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./feedback.js";
import { graceInWords } from "./options.js";
import { hasText, t } from "./text.js";

export function tellArrival() {
  const address = new URL(location.href);
  const [refusal, email, account] = ["sign_in_error", "email", "account"].map((name) => {
    const value = address.searchParams.get(name);
    address.searchParams.delete(name);
    return value;
  });
  history.replaceState(history.state, "", address);
  if (refusal) toast(hasText(`signInError.${refusal}`) ? t(`signInError.${refusal}`) : t("signIn.failed"), "bad");
  if (email && hasText(`emailLink.${email}`)) openDialog(t("email"), h("p", t(`emailLink.${email}`)));
  if (account === "restored") openDialog(t("restored.title"), h("p", t("restored.text")));
  if (account === "withdrawn") openDialog(t("withdrawn.title"), h("p", t("withdraw.grace", { period: graceInWords() })));
}
