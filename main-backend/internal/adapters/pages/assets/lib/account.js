// The account's view, which customers and sellers share.
import { api } from "./api.js";
import { consentCard } from "./consent.js";
import { ask } from "./dialog.js";
import { fill, h } from "./dom.js";
import { saveFile } from "./download.js";
import { action } from "./feedback.js";
import { field } from "./forms.js";
import { heading } from "./frame.js";
import { loginsCard } from "./logins.js";
import { graceInWords, options } from "./options.js";
import { session, signOut } from "./session.js";
import { t, term } from "./text.js";
import { card } from "./widgets.js";

/** @param {Api<"Me">} first */
function emailCard(first) {
  const state = h("div.stack", { "aria-live": "polite" });

  /** @param {Api<"Me">} account */
  function show(account) {
    const { email, email_verified, pending_email } = account;
    session.account = account;
    fill(
      state,
      h("p", email || t("email.none")),
      email && !email_verified && h("p.note.warn", t("email.unverified")),
      pending_email && h("p.note.info", t("email.pending", { email: pending_email })),
    );
  }

  function change() {
    const address = field(t("email.new"), "email", { type: "email", required: true, autocomplete: "email", hint: t("email.hint") });
    ask({ title: t("email.change"), fields: address, confirm: t("email.send") }, (data) =>
      api.put("/me/email", { email: data.get("email") }).then(show),
    );
  }

  show(first);
  return card(t("email"), state, h("div", action(t("email.change"), change, { look: "compact" })));
}

function exportCard() {
  const download = async () => saveFile(await api.file("/me/export"), "lastcall-my-data.json");
  return card(t("myData"), h("p.muted.small", t("myData.text")), h("div", action(t("myData.download"), download, { look: "compact" })));
}

/** @param {() => Promise<Child>} [stakes] */
function withdrawalCard(stakes) {
  const grace = h("p", t("withdraw.grace", { period: graceInWords() }));
  async function withdraw() {
    await api.post("/me/withdrawal");
    await signOut({ account: "withdrawn" });
  }
  const confirm = async () =>
    ask(
      { title: t("withdraw.title"), fields: [h("p", t("withdraw.text")), await stakes?.(), grace], confirm: t("withdraw"), danger: true },
      withdraw,
    );
  return h("div", action(t("withdraw"), confirm, { look: "compact.danger" }));
}

/** @param {{ own?: Child, stakes?: () => Promise<Child> }} page Its own cards, and what a withdrawal would refund. */
export async function accountView({ own, stakes }) {
  const [account, consents] = await Promise.all([api.get("/me"), api.get("/me/consents")]);
  return h(
    "div.stack.narrow",
    heading(
      t("nav.account"),
      action(t("signOut"), () => signOut(), { look: "compact" }),
    ),
    h("p.muted", t("signIn.via", { provider: term("provider", account.provider) })),
    own,
    h("a.card.linked", { href: "#/notifications" }, h("h2", t("notifications")), h("p.muted.small", t("notifications.text"))),
    emailCard(account),
    consentCard(consents),
    loginsCard(),
    exportCard(),
    options.support_contact && h("p.muted.small", t("support", { contact: options.support_contact })),
    withdrawalCard(stakes),
  );
}
