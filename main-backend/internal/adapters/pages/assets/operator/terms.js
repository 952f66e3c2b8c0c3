// Publishing the terms and the privacy notice.
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { fullDate, isoDate } from "../lib/format.js";
import { checkbox, field, textOf } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { editionsInForce, legalDocument, legalLink } from "../lib/legal.js";
import { region } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { main } from "./ops.js";

/**
 * @param {string} kind
 * @param {boolean} hasOne
 * @param {Refresh} refresh
 */
async function askToPublish(kind, hasOne, refresh) {
  const current = hasOne ? await legalDocument(kind) : null;
  const fields = [
    field(t("terms.ko"), "ko", { tag: "textarea", rows: 6, lang: "ko", required: true, value: current?.ko, hint: t("terms.hint") }),
    field(t("terms.en"), "en", { tag: "textarea", rows: 6, lang: "en", value: current?.en }),
    checkbox(t("terms.sure"), null, false, { required: true }),
  ];
  ask({ title: term("legal", kind), fields, confirm: t("terms.publish"), isEditor: true }, async (data, key) => {
    const { version } = await main.post("/legal-documents", { kind, ko: textOf(data, "ko"), en: textOf(data, "en") }, key);
    toast(t("terms.published", { version }));
    refresh();
  });
}

/**
 * @param {Api<"LegalEditions">} editions
 * @param {Refresh} refresh
 */
const drawDocuments = ({ items }, refresh) =>
  ["terms", "privacy"].map((kind) => {
    const edition = items.find((one) => one.kind === kind);
    const state = edition && t("terms.inForce", { version: edition.version, date: fullDate(isoDate(edition.published_at)) });
    const write = action(term("terms.write", kind), () => askToPublish(kind, Boolean(edition), refresh), { look: "compact", id: `write-${kind}` });
    return card(term("legal", kind), h("div", edition ? legalLink(edition, state) : h("p.muted", t("terms.none"))), h("div", write));
  });

export const termsView = () =>
  h("div.stack.narrow", heading(t("nav.terms")), h("p.muted.small", t("terms.text")), region(editionsInForce, drawDocuments).element);
