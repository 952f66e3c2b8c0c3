// Every view of a person's contact details is logged, so they are fetched only on a click.
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { t } from "../lib/text.js";
import { facts } from "../lib/widgets.js";
import { main, may } from "./ops.js";

/** The query of every other call that answers with orders. */
export const NO_CONTACT = { contact: false };

/**
 * A dialog shows them, since the view behind it is redrawn.
 * @param {string} id
 * @param {() => Promise<Partial<Api<"CustomerDetails">>>} load
 */
export function contactButton(id, load) {
  async function show() {
    const { nickname, phone, email } = await load();
    openDialog(
      t("contact"),
      facts([
        [t("contact.nickname"), nickname],
        [t("phone"), phone],
        [t("contact.email"), email],
      ]),
      h("p.muted.small", phone || email ? t("contact.logged") : t("contact.none")),
    );
  }
  return may("see_contact") && action(t("contact.show"), show, { look: "compact", id: `contact-${id}` });
}

/** @param {Api<"SupportOrder">} order */
export function customerOf({ id, customer_id, customer }) {
  async function load() {
    const whole = await main.get(`/orders/${id}`, { contact: true });
    return { nickname: whole.customer?.nickname, phone: whole.contact?.phone || whole.customer?.phone, email: whole.contact?.email };
  }
  const link = h("a.link", { href: `#/customers/${customer_id}` }, customer?.nickname || t("customer.open"));
  return h("div.row", link, contactButton(id, load));
}
