// The menu has the day's work. What is needed less often is under More.
import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { heading, navLink } from "../lib/frame.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { currentStore, may, shop, startAgainAt, storesWith } from "./shop.js";
import { switcher } from "./switcher.js";
import { feedbackLink } from "./unanswered.js";

export function menu() {
  return [
    shop.stores.length > 1 && h("div.chain-menu", switcher(), h("nav", { "aria-label": t("branches") }, navLink("/branches", "pin", t("branches")))),
    h(
      "nav",
      navLink("/", "clock", t("nav.today")),
      navLink("/orders", "receipt", t("nav.orders")),
      may("answer_complaints") && feedbackLink,
      may("edit_products") && navLink("/products", "box", t("nav.products")),
      may("view_insights") && navLink("/insights", "chart", t("nav.insights")),
      may("view_reports") && navLink("/settlement", "wallet", t("nav.settlement")),
      may("edit_store") && navLink("/store", "store", t("nav.store")),
      navLink("/more", "list", t("nav.more")),
    ),
  ];
}

function workplaceCard() {
  const { id, name, role } = currentStore();
  const leave = () =>
    ask({ title: t("leave"), fields: h("p", t("leave.text", { name })), confirm: t("leave"), danger: true }, async () => {
      await api.delete(`/seller/memberships/${id}`);
      await startAgainAt("", t("access.left", { name }));
    });
  return card(
    t("workplace", { name, role: term("role", role ?? "") }),
    h("p.muted.small", term("roleText", role ?? "")),
    h("div", action(t("leave"), leave, { look: "compact.danger" })),
  );
}

export function moreView() {
  /** @type {(path: string, title: string, text: string) => HTMLElement} */
  const link = (path, title, text) => h("a.card.linked", { href: `#${path}` }, h("strong", title), h("p.muted.small", text));
  const isOwner = storesWith("manage_staff").length > 0;
  const edited = storesWith("edit_store").length;
  return [
    heading(t("nav.more")),
    h(
      "div.columns.even",
      may("manage_staff") && link("/staff", t("staff"), t("more.staff")),
      edited > 1 && link("/branches/apply", t("more.apply"), t("more.applyText")),
      storesWith("manage_payment_info").length > 1 && link("/branches/accounts", t("shared"), t("more.shared")),
      edited > 0 && link("/files", t("more.files"), t("more.filesText")),
      isOwner && [link("/keys", t("keys"), t("more.keys")), link("/webhooks", t("more.webhooks"), t("more.webhooksText"))],
      link("/join", t("join.other"), t("more.join")),
      !isOwner && link("/new-store", t("store.new"), t("more.newStore")),
    ),
    currentStore().role !== "owner" && workplaceCard(),
  ];
}
