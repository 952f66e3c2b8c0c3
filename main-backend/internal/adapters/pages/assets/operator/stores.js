import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { checkbox, field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { waitingCase } from "../lib/orders.js";
import { t, term } from "../lib/text.js";
import { badge, facts } from "../lib/widgets.js";
import { caseCard, caseList, choice, doIfSure, searchBox } from "./cases.js";
import { askForStoreRate } from "./commission.js";
import { NO_CONTACT } from "./contact.js";
import { main, may } from "./ops.js";
import { transfersToWithhold } from "./payouts.js";
import { askToRecall } from "./recall.js";

const TONES = { draft: "plain", published: "good", suspended: "bad" };

/** @param {keyof typeof TONES} status */
export const storeBadge = (status) => badge(term("stores", status), TONES[status]);

/**
 * @param {Api<"Store">} store
 * @param {Refresh} refresh
 */
function storeCard(store, refresh) {
  const { id, name, status, address, phone, suspension_reason, secret_rejected } = store;
  const about = `${name} · ${address.bname}`;
  async function suspending() {
    const { items, next_cursor } = await main.get(`/stores/${id}/orders`, { status: "paid,accepted", limit: 100, ...NO_CONTACT });
    const reason = field(t("suspend.reason"), "reason", { maxlength: 500, hint: t("suspend.reasonHint") });
    const transfers = may("manage_finance") ? await transfersToWithhold(id) : h("p.muted.small", t("suspend.tellFinance"));
    return [h("p", t("suspend.text")), waitingCase(items, Boolean(next_cursor)), transfers, reason, checkbox(t("suspend.all"), "all_stores", false)];
  }
  const change =
    status === "suspended"
      ? doIfSure(
          { id: `lift-${id}`, label: t("lift"), result: t("result.lifted"), about, fields: () => h("p", t("lift.text")) },
          () => main.post(`/stores/${id}/unsuspend`),
          refresh,
        )
      : doIfSure(
          { id: `suspend-${id}`, label: t("suspend"), result: t("result.suspended"), about, fields: suspending },
          (data) => main.post(`/stores/${id}/suspend`, { reason: data.get("reason"), all_stores: data.has("all_stores") }),
          refresh,
        );
  return caseCard(
    { title: name, badges: [store.review?.status === "pending" && badge(t("review.pending"), "warn"), storeBadge(status)] },
    facts([
      [t("address"), [address.sido, address.sigungu, address.bname, address.street].join(" ")],
      [t("phone"), phone],
      [t("review.number"), store.registration?.number],
      [t("audit.store"), h("code", id)],
      [t("suspend.reason"), suspension_reason],
    ]),
    secret_rejected && h("p.note.bad", t("obstacle.credentials_rejected")),
    h(
      "div.row",
      may("view_ratings") && h("a.button.compact", { href: `#/stores/${id}/quality`, id: `quality-${id}` }, t("quality")),
      may("view_statements") && h("a.button.compact", { href: `#/stores/${id}`, id: `books-${id}` }, t("books")),
      may("set_commission") && action(t("commission.ofStore"), () => askForStoreRate(store, refresh), { look: "compact", id: `commission-${id}` }),
      may("recall_products") && action(t("recall.open"), () => askToRecall(store), { look: "compact.danger", id: `recall-${id}` }),
      may("suspend_store") && change,
    ),
  );
}

/** @param {Visit} visit */
export function storesView({ query, signal }) {
  const shown = choice("/stores", query, "stores", ["all", "published", "draft", "suspended"]);
  const search = { q: query.get("q"), status: shown.value === "all" ? null : shown.value };
  return [
    heading(t("nav.stores"), may("view_ratings") && h("a.button.compact", { href: "#/stores/worst" }, t("worst")), shown.element),
    searchBox("/stores", query, t("stores.find")),
    caseList((cursor) => main.get("/stores", { ...search, cursor }), storeCard, t("stores.none"), signal),
  ];
}
