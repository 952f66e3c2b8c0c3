// The store that the seller is working on.
import { api } from "../lib/api.js";
import { useZone } from "../lib/format.js";

const CHOSEN = "lastcall.store";

export const shop = { store: null };

/** An address below the store's, in either service. */
export const below = (path = "") => `/seller/stores/${shop.store.id}${path}`;

export function setStore(store) {
  shop.store = store;
  useZone(store.time_zone);
  return store;
}

export async function loadStores() {
  const stores = await api.all("/seller/stores");
  const chosen = stores.find(({ id }) => id === localStorage.getItem(CHOSEN)) ?? stores[0];
  if (chosen) setStore(chosen);
  return stores;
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
