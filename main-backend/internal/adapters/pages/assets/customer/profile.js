import { accountView } from "../lib/account.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { chips, field, form, submit, terms } from "../lib/forms.js";
import { options } from "../lib/options.js";
import { t } from "../lib/text.js";
import { guard } from "../lib/unsaved.js";
import { card } from "../lib/widgets.js";
import { blockNote, loadBlock } from "./block.js";

/** @param {Api<"Profile">} profile */
function profileForm(profile) {
  const fields = [
    h("p.muted.small", t("profile.shown"), " ", t("profile.hint")),
    h(
      "div.fields",
      field(t("profile.nickname"), "nickname", { value: profile.nickname, autocomplete: "nickname" }),
      field(t("phone"), "phone", { value: profile.phone, type: "tel", autocomplete: "tel" }),
    ),
    chips(t("profile.allergens"), "allergens", terms("allergen", options.allergens), profile.allergens ?? []),
  ];
  return form(fields, submit(t("save")), async (data) => {
    await api.put("/me/profile", { ...profile, ...Object.fromEntries(data), allergens: data.getAll("allergens") });
    toast(t("saved"));
  });
}

export async function profileView() {
  const [profile, block] = await Promise.all([api.get("/me/profile"), loadBlock()]);
  return accountView({ own: [block && blockNote(block), card(t("profile"), guard(profileForm(profile)))] });
}
