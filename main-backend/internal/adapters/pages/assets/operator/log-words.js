// The log names an action by its route. The desk's actions also get words, and a link to what they were about.
import { h } from "../lib/dom.js";
import { t, term } from "../lib/text.js";

/** @type {[action: RegExp, subject?: [path: string, label: string]][]} */
const ACTIONS = [
  [/^view the (?<deed>contact) details of (?<id>[\w-]+)$/, ["/customers/", t("customer.open")]],
  [/^POST \/api\/ops\/accounts\/(?<id>[\w-]+)\/(?<deed>block|unblock)$/, ["/customers/", t("customer.open")]],
  [/^POST \/api\/ops\/accounts\/(?<id>[\w-]+)\/(?<deed>sealed)-records\/open$/, ["/customers/", t("customer.open")]],
  [/^POST \/api\/ops\/complaints\/(?<id>[\w-]+)\/(?<deed>notes|decision|close-day)$/, ["/complaints/", t("case")]],
  [/^POST \/api\/ops\/orders\/(?<id>[\w-]+)\/(?<deed>refund)$/, ["/orders?q=", t("order")]],
  [/^POST \/api\/ops\/stores\/(?<id>[\w-]+)\/(?<deed>approve|reject|suspend|unsuspend)$/, ["/stores?q=", t("store")]],
  [/^POST \/api\/ops\/stores\/(?<id>[\w-]+)\/products\/[\w-]+\/(?<deed>recall)$/, ["/stores?q=", t("store")]],
  [/^POST \/api\/ops\/(?<deed>operators)$/],
  [/^POST \/api\/ops\/operators\/[\w-]+\/(?<deed>revoke)$/],
];

/** @param {string} action */
export function inWords(action) {
  for (const [pattern, subject] of ACTIONS) {
    const found = pattern.exec(action.split("?")[0])?.groups;
    if (!found) continue;
    const link = subject && h("a.link", { href: `#${subject[0]}${found.id}` }, subject[1]);
    return h("div.spread", h("strong", term("deed", found.deed)), link);
  }
  return null;
}
