import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { waitingCase } from "../lib/orders.js";
import { t, term } from "../lib/text.js";
import { badge, facts } from "../lib/widgets.js";
import { caseCard, caseList, choice, doIfSure, searchBox } from "./cases.js";
import { askForStoreRate } from "./commission.js";
import { main } from "./ops.js";
import { transfersToWithhold } from "./payouts.js";

const TONES = { draft: "plain", published: "good", suspended: "bad" };

/**
 * @param {Api<"Store">} store
 * @param {Refresh} refresh
 */
function storeCard(store, refresh) {
  const { id, name, status, address, phone, suspension_reason, secret_rejected } = store;
  const about = `${name} · ${address.bname}`;
  async function suspending() {
    const { items, next_cursor } = await main.get(`/stores/${id}/orders`, { status: "paid,accepted", limit: 100 });
    const reason = field(t("suspend.reason"), "reason", { maxlength: 500, hint: t("suspend.reasonHint") });
    return [h("p", t("suspend.text")), waitingCase(items, Boolean(next_cursor)), await transfersToWithhold(id), reason];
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
          (data) => main.post(`/stores/${id}/suspend`, { reason: data.get("reason") }),
          refresh,
        );
  return caseCard(
    { title: name, badges: badge(term("stores", status), TONES[status]) },
    facts([
      [t("address"), [address.sido, address.sigungu, address.bname, address.street].join(" ")],
      [t("phone"), phone],
      [t("audit.store"), h("code", id)],
      [t("suspend.reason"), suspension_reason],
    ]),
    secret_rejected && h("p.note.bad", t("obstacle.credentials_rejected")),
    h(
      "div.row",
      h("a.button.compact", { href: `#/stores/${id}`, id: `books-${id}` }, t("books")),
      action(t("commission.ofStore"), () => askForStoreRate(store, refresh), { look: "compact", id: `commission-${id}` }),
      change,
    ),
  );
}

/** @param {Visit} visit */
export function storesView({ query, signal }) {
  const shown = choice("/stores", query, "stores", ["all", "published", "draft", "suspended"]);
  const search = { q: query.get("q"), status: shown.value === "all" ? null : shown.value };
  return [
    heading(t("nav.stores"), shown.element),
    searchBox("/stores", query, t("stores.find")),
    caseList((cursor) => main.get("/stores", { ...search, cursor }), storeCard, t("stores.none"), signal),
  ];
}
