// Who sells the food, which a customer must be told before ordering.
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { card, facts } from "../lib/widgets.js";
import { streetAddress } from "./store-card.js";

/**
 * Stands above the food, since the order button can be pressed without scrolling to the card.
 * @param {Api<"Storefront">} store
 */
export const soldBy = ({ name, registration }) => h("p.muted.small", t("seller.soldBy", { name: registration?.business_name || name }));

/** @param {Api<"Storefront">} store */
export function sellerCard({ name, registration, address, phone }) {
  return card(
    t("seller"),
    facts([
      [t("registration.business_name"), registration?.business_name || name],
      [t("registration.representative"), registration?.representative],
      [t("registration.number"), registration?.number],
      [t("registration.mail_order_number"), registration?.mail_order_number],
      [t("address"), streetAddress(address)],
      [t("phone"), phone],
    ]),
    h("p.note", t("seller.intermediary")),
  );
}
