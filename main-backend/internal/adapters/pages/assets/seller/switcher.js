// Chooses the store to work on. Among many, it is found by typing.
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { select } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { mayLeave } from "../lib/unsaved.js";
import { currentStore, shop, storeName, switchTo } from "./shop.js";
import { FEW_STORES, storeFilter, storeLabel } from "./store-picker.js";

function storeList() {
  /** @type {Choice[]} */
  const names = shop.stores.map(({ id, name }) => [id, name]);
  const list = select({ "aria-label": t("store.switch"), onchange }, names, currentStore().id);
  function onchange() {
    if (mayLeave()) switchTo(list.value);
    else list.value = currentStore().id;
  }
  fill(list.selectedOptions[0], storeName);
  return list;
}

function findStore() {
  /** @param {Api<"Store">} store */
  const row = (store) => action(storeLabel(store), () => mayLeave() && switchTo(store.id), { look: "quiet" });
  const rows = new Map(shop.stores.map((store) => [store, row(store)]));
  openDialog(t("store.switch"), storeFilter(rows), h("div.store-list", [...rows.values()]));
}

export function switcher() {
  if (shop.stores.length <= FEW_STORES) return storeList();
  return action([icon("search"), h("span.excerpt", storeName)], findStore, { look: "finder", "aria-description": t("store.switch") });
}
