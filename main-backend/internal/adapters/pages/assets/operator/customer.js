// One customer, masked, with their blocks, complaints and orders.
import { h } from "../lib/dom.js";
import { clock, dayAndClock, isoDate, won } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { orderNumber, statusBadges } from "../lib/orders.js";
import { pagedRegion, region } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { t, term } from "../lib/text.js";
import { badge, card, facts } from "../lib/widgets.js";
import { caseCard, doIfSure, linkCard } from "./cases.js";
import { complaintsOf } from "./complaints.js";
import { contactButton } from "./contact.js";
import { main, may } from "./ops.js";
import { sealedCard } from "./sealed.js";

/** @param {Pick<Api<"FoundCustomer">, "blocked" | "withdrawn">} customer */
export const customerBadges = ({ blocked, withdrawn }) => [blocked && badge(t("block.blocked"), "bad"), withdrawn && badge(t("customer.withdrawn"))];

/**
 * A block can last for years.
 * @param {string} instant
 */
const withYear = (instant) => `${isoDate(instant)} ${clock(instant)}`;

/**
 * @param {Api<"CustomerRecord">} customer
 * @param {Refresh} refresh
 */
function blockButton({ id, blocked, nickname, email }, refresh) {
  const about = [nickname, email].filter(Boolean).join(" · ") || id;
  if (blocked) {
    const deed = { id: "block", label: t("unblock"), result: t("result.unblocked"), about, fields: () => h("p", t("unblock.text")) };
    return doIfSure(deed, () => main.post(`/accounts/${id}/unblock`), refresh);
  }
  const fields = () => [
    h("p", t("block.text")),
    field(t("suspend.reason"), "reason", { required: true, maxlength: 500, hint: t("onlyOperators") }),
    field(t("block.lastDay"), "until", { type: "date", min: isoDate(Date.now()), hint: t("block.lastDayHint") }),
  ];
  return doIfSure(
    { id: "block", label: t("block"), result: t("result.blocked"), about, fields, isEditor: true },
    (data, key) => main.post(`/accounts/${id}/block`, { reason: data.get("reason"), until: data.get("until") || undefined }, key),
    refresh,
  );
}

/** @param {Api<"AccountBlock">} block */
const blockEntry = ({ at, operator, reason, until, lifted_at }) =>
  h(
    "li",
    h("div.spread", h("strong", operator), h("time.muted.small", withYear(at))),
    h("p.words", reason),
    h("p.muted.small", until ? t("block.until", { when: withYear(until) }) : t("block.noEnd")),
    lifted_at && h("p.muted.small", t("block.lifted", { when: withYear(lifted_at) })),
  );

/**
 * @param {Api<"CustomerRecord">} customer
 * @param {Refresh} refresh
 */
function drawCustomer(customer, refresh) {
  const { id, nickname, email, phone, provider, created_at, blocks } = customer;
  return [
    caseCard(
      { title: nickname || t("customer.noNickname"), badges: customerBadges(customer) },
      facts([
        [t("contact.email"), email],
        [t("phone"), phone],
        [t("customer.login"), term("provider", provider)],
        [t("customer.joined"), isoDate(created_at)],
        [t("customer.id"), h("code", id)],
      ]),
      h(
        "div.row",
        contactButton(id, () => main.get(`/accounts/${id}/contact`)),
        may("block_accounts") && blockButton(customer, refresh),
      ),
    ),
    customer.withdrawn && may("open_sealed_records") && sealedCard(id),
    blocks.length > 0 && card(t("blocks"), h("ol.timeline", blocks.map(blockEntry))),
  ];
}

/** @param {Api<"StoreOrder">} order */
const orderEntry = (order) =>
  linkCard(`/orders?q=${order.id}`, orderNumber(order), statusBadges(order), [order.store_name, won(order.total), dayAndClock(order.placed_at)]);

/** @param {Visit} visit */
export function customerView({ id }) {
  const orders = pagedRegion(
    (cursor) => main.get(`/accounts/${id}/orders`, { cursor }),
    (items) => items.map(orderEntry),
    () => h("p.muted", t("customer.noOrders")),
  );
  return h(
    "div.stack.narrow",
    backLink("/search", t("nav.search")),
    heading(t("customer")),
    region(() => main.get(`/accounts/${id}`), drawCustomer).element,
    complaintsOf({ customer_id: id }),
    h("section.stack", h("h2", t("nav.orders")), orders.element),
  );
}
