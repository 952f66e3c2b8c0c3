// What the payment window is told about the customer. It is kept in the profile and the account, so it is asked for only once.
import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { currentAccount, session } from "../lib/session.js";
import { t } from "../lib/text.js";

/** @typedef {Pay<"PaymentOptions">["customer_fields"][number]} BuyerField */

const FIELDS = {
  name: () => field(t("profile.nickname"), "nickname", { required: true, maxlength: 30, autocomplete: "name" }),
  phone: () => field(t("phone"), "phone", { required: true, type: "tel", autocomplete: "tel" }),
  email: () => field(t("email"), "email", { required: true, type: "email", autocomplete: "email", hint: t("buyer.emailHint") }),
};

/**
 * @param {Api<"Profile">} profile
 * @returns {Pay<"Buyer">}
 */
function buyerOf({ nickname, phone }) {
  const { email, pending_email } = currentAccount();
  return { name: nickname, phone, email: email ?? pending_email ?? "" };
}

/**
 * @param {Api<"Profile">} profile
 * @param {FormData} data
 */
async function save(profile, data) {
  const { email, ...typed } = Object.fromEntries(data);
  const saved = Object.keys(typed).length > 0 ? await api.put("/me/profile", { ...profile, ...typed }) : profile;
  if (email) session.account = await api.put("/me/email", { email });
  return saved;
}

/**
 * Asks for those of the needed fields that are missing.
 * @param {BuyerField[]} needed
 * @returns {Promise<Pay<"Buyer"> | null>} Null if the customer goes back.
 */
export async function buyerWith(needed) {
  const profile = await api.get("/me/profile");
  const missing = needed.filter((name) => !buyerOf(profile)[name]);
  if (missing.length === 0) return buyerOf(profile);
  /** @type {Pay<"Buyer"> | null} */
  let buyer = null;
  const fields = [h("p.muted.small", t("buyer.why"), " ", t("profile.shown")), missing.map((name) => FIELDS[name]())];
  const dialog = ask({ title: t("buyer.title"), fields, confirm: t("buyer.continue") }, async (data) => {
    buyer = buyerOf(await save(profile, data));
  });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(buyer)));
}
