import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { onNews } from "../lib/news.js";
import { region } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { badge, card } from "../lib/widgets.js";
import { loadPaymentInfo, paymentCard } from "./payment-info.js";
import { photosCard } from "./photos.js";
import { below, loadProducts, reloadStore, setStore } from "./shop.js";
import { storeForm } from "./store-form.js";

/**
 * @param {Awaited<ReturnType<typeof loadSetUp>>} setUp
 * @param {Refresh} refresh
 */
function publishingCard({ store, info, hasProducts }, refresh) {
  /** @type {(isDone: boolean, label: Child) => HTMLElement} */
  const step = (isDone, label) => h(isDone ? "li.done" : "li", icon(isDone ? "check" : "alert"), label);
  /** @type {(verb: "publish" | "unpublish", label: string, look: string) => HTMLElement} */
  const change = (verb, label, look) => action(label, () => api.post(below(`/${verb}`)).finally(refresh), { look, id: "publishing" });
  const isPublished = store.status === "published";
  return card(
    null,
    h("div.spread", h("h2", t("publishing")), badge(term("store", store.status), isPublished ? "good" : "warn")),
    store.status === "suspended" && h("p.note.bad", t("publishing.suspended"), " ", store.suspension_reason),
    h(
      "ul.checklist",
      step(info !== null, info ? t("publishing.paid") : t("payment.none")),
      step(hasProducts, hasProducts ? t("publishing.stocked") : h("a", { href: "#/products" }, t("products.none"))),
    ),
    h(
      "div.row",
      store.status === "draft" && change("publish", t("publish"), "compact.primary"),
      isPublished && [change("unpublish", t("unpublish"), "compact"), h("a.button.compact", { href: `/#/stores/${store.id}` }, t("publishing.view"))],
    ),
  );
}

async function loadSetUp() {
  const [store, info, products] = await Promise.all([reloadStore(), loadPaymentInfo(), loadProducts()]);
  return { store, info, hasProducts: products.length > 0 };
}

/** @param {Visit} visit */
export async function settingsView({ signal }) {
  const setUp = region(loadSetUp, (data, refresh) => [
    h("div.columns.even", publishingCard(data, refresh), paymentCard(data.info, refresh)),
    photosCard(data.store.images, refresh),
  ]);
  onNews(setUp.refresh, signal);
  /** @param {Draft<Api<"Store">>} store */
  async function save(store) {
    setStore(await api.put(below(""), store));
    toast(t("saved"));
  }
  const another = h("a.button.compact", { href: "#/new-store" }, icon("plus"), t("store.another"));
  return [heading(t("nav.store"), another), setUp.element, storeForm(await reloadStore(), t("save"), save)];
}
