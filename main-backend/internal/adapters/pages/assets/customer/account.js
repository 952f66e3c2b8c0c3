import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { dayAndClock } from "../lib/format.js";
import { chips, field, form, submit, terms } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { onNews } from "../lib/news.js";
import { options } from "../lib/options.js";
import { pagedRegion } from "../lib/region.js";
import { currentAccount, signOut } from "../lib/session.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";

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

/** @param {Api<"Notice">} notice */
function noticeLink(notice) {
  const href = notice.order_id ? `#/orders/${notice.order_id}` : `#/stores/${notice.store_id}`;
  return h("a.order-link", { href }, h("strong", notice.title), h("p.small", notice.text), h("time.muted.small", dayAndClock(notice.at)));
}

/** @param {Visit} visit */
export async function accountView({ signal }) {
  const { provider, email } = currentAccount();
  const notices = pagedRegion(
    (cursor) => api.get("/me/notices", { cursor }),
    (items) => items.map(noticeLink),
    () => empty("bell", t("notices.none")),
  );
  onNews(notices.refresh, signal);
  return h(
    "div.stack.narrow",
    heading(t("nav.account"), action(t("signOut"), signOut, { look: "compact" })),
    h("p.muted", [term("provider", provider), email].filter(Boolean).join(" · ")),
    card(t("profile"), profileForm(await api.get("/me/profile"))),
    card(t("notices"), notices.element),
  );
}
