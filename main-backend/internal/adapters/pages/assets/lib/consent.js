// Asks for consent in a dialog that can be closed: a pickup, a refund and a withdrawal need none.
import { api, CONSENT_REQUIRED } from "./api.js";
import { ask } from "./dialog.js";
import { fill, h } from "./dom.js";
import { action, toast, toastFailure } from "./feedback.js";
import { fullDate, isoDate } from "./format.js";
import { checkbox } from "./forms.js";
import { hasCode } from "./http.js";
import { legalLink } from "./legal.js";
import { session } from "./session.js";
import { t, term } from "./text.js";
import { card } from "./widgets.js";

/** @type {HTMLDialogElement | undefined} */
let dialog;
const record = h("div.stack");

/** @param {Api<"LegalEdition">} edition */
const tick = (edition) =>
  h(
    "div",
    checkbox(term("consent.agree", edition.kind), edition.kind, false, { required: true }),
    legalLink(edition, term("consent.read", edition.kind)),
  );

async function askForConsent() {
  const standing = await api.get("/me/consents");
  const { due, age_due, given } = standing;
  show(standing);
  if (due.length === 0 || dialog?.open) return;
  const fields = [
    h("p", given.length > 0 ? t("consent.changed") : t("consent.first")),
    due.map(tick),
    age_due && checkbox(t("consent.age"), "aged_14_or_older", false, { required: true }),
  ];
  dialog = ask({ title: t("consent.title"), fields, confirm: t("consent.confirm") }, async (data) => {
    const versions = Object.fromEntries(due.map(({ kind, version }) => [kind, version]));
    await api.post("/me/consents", { ...versions, aged_14_or_older: data.has("aged_14_or_older") }).then(show, async (error) => {
      if (hasCode(error, ["terms_outdated"])) {
        dialog?.close();
        await askForConsent();
      }
      throw error;
    });
    toast(t("consent.done"));
  });
}

/**
 * Asks whenever the API refuses something for want of consent. Call it after `route`, which closes dialogs.
 * @param {boolean} askNow Whether to ask at once too, if something is due.
 */
export function followConsent(askNow) {
  const askOrTell = () => askForConsent().catch(toastFailure);
  addEventListener(CONSENT_REQUIRED, askOrTell);
  if (askNow && session.account?.consent_due) askOrTell();
}

/** @param {Api<"LegalConsent">} consent */
function entry({ subject, version = 0, given_at }) {
  const what =
    subject === "age"
      ? h("span", t("consent.age"))
      : legalLink({ kind: subject, version }, t("legal.edition", { name: term("legal", subject), version }));
  return h("li.spread", what, h("span.muted.small", fullDate(isoDate(given_at))));
}

/** @param {Api<"LegalStanding">} standing */
function show({ due, given }) {
  const agree = action(t("consent.open"), askForConsent, { look: "compact" });
  fill(record, given.length > 0 && h("ul", given.map(entry)), due.length > 0 && [h("p.note.warn", t("consent.due")), h("div", agree)]);
}

/**
 * There is none until something is published.
 * @param {Api<"LegalStanding">} standing
 */
export function consentCard(standing) {
  if (standing.due.length + standing.given.length === 0) return null;
  show(standing);
  return card(t("consent.record"), record);
}
