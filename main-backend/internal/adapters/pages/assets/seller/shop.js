// The store that the seller is working on.
import { api } from "../lib/api.js";
import { useZone } from "../lib/format.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/text.js";

const CHOSEN = "lastcall.store";

/** The switcher is null for a seller with one store. */
export const shop = { store: null, switcher: null };

/** An address below the store's, in either service. */
export const below = (path = "") => `/seller/stores/${shop.store.id}${path}`;

export function setStore(store) {
  shop.store = store;
  useZone(store.time_zone);
  if (shop.switcher) shop.switcher.querySelector("[selected]").text = store.name;
  return store;
}

export async function loadStores() {
  const stores = await api.all("/seller/stores");
  const chosen = stores.find(({ id }) => id === localStorage.getItem(CHOSEN)) ?? stores[0];
  if (chosen) setStore(chosen);
  const chooser = { "aria-label": t("store.switch"), onchange: ({ target }) => switchTo(target.value) };
  const names = stores.map(({ id, name }) => [id, name]);
  if (stores.length > 1) shop.switcher = select(chooser, names, chosen.id);
}

export const reloadStore = async () => setStore(await api.get(below()));

export function switchTo(storeID, view = "/") {
  localStorage.setItem(CHOSEN, storeID);
  history.replaceState(null, "", `#${view}`);
  location.reload();
}

export async function loadProducts() {
  return (await api.all(below("/products"))).filter((product) => !product.retired_at);
}
