import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action, toast } from "../lib/feedback.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { onNews } from "../lib/news.js";
import { options } from "../lib/options.js";
import { region } from "../lib/region.js";
import { t, term } from "../lib/text.js";
import { abandonEdits } from "../lib/unsaved.js";
import { badge, card } from "../lib/widgets.js";
import { askToClose, sellsOnAHoliday } from "./day.js";
import { loadPaymentInfo, paymentCard } from "./payment-info.js";
import { photosCard } from "./photos.js";
import { below, currentStore, loadProducts, reloadStore, switchTo } from "./shop.js";
import { storeForm } from "./store-form.js";

/** The info is undefined while payment-backend does not answer, which must not keep a seller from pausing orders. */
async function loadSetUp() {
  const [store, info, products] = await Promise.all([reloadStore(), loadPaymentInfo().catch(() => undefined), loadProducts()]);
  return { store, info, hasProducts: products.length > 0 };
}

/** @param {Api<"Store">} store */
function askToRemove({ name }) {
  ask({ title: t("store.remove"), fields: h("p", t("store.removeText", { name })), confirm: t("remove"), danger: true }, async () => {
    await api.delete(below(""));
    abandonEdits();
    switchTo("");
  });
}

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
  const isRejected = store.secret_rejected || info?.secret_rejected;
  const paying = isRejected ? t("publishing.unpaid") : info ? t("publishing.paid") : t("payment.none");
  const support = options.support_contact && h("p", t("support", { contact: options.support_contact }));
  return card(
    null,
    h("div.spread", h("h2", t("publishing")), badge(term("store", store.status), isPublished ? "good" : "warn")),
    store.status === "suspended" && h("div.note.bad", h("p", t("publishing.suspended"), " ", store.suspension_reason), support),
    h(
      "ul.checklist",
      info !== undefined && step(info !== null && !isRejected, paying),
      step(hasProducts, hasProducts ? t("publishing.stocked") : h("a.link", { href: "#/products" }, t("products.none"))),
    ),
    h(
      "div.row",
      store.status === "draft" && [
        change("publish", t("publish"), "compact.primary"),
        action(t("store.remove"), () => askToRemove(store), { look: "compact.danger", id: "remove-store" }),
      ],
      isPublished && [change("unpublish", t("unpublish"), "compact"), h("a.button.compact", { href: `/#/stores/${store.id}` }, t("publishing.view"))],
    ),
  );
}

/** @param {Visit} visit */
export async function settingsView({ signal }) {
  const setUp = region(loadSetUp, (data, refresh) => [
    h("div.columns.even", publishingCard(data, refresh), paymentCard(data.info, refresh)),
    photosCard(data.store.images, refresh),
  ]);
  onNews(setUp.refresh, signal);
  async function onSaved() {
    const board = await api.get(below("/dashboard")).catch(() => null);
    if (board && sellsOnAHoliday(board, currentStore())) askToClose(board, setUp.refresh, t("holiday.savedToday"));
    else toast(t("saved"));
  }
  const another = h("a.button.compact", { href: "#/new-store" }, icon("plus"), t("store.another"));
  return [heading(t("nav.store"), another), setUp.element, storeForm(await reloadStore(), onSaved)];
}
