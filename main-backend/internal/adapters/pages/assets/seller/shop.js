// The store that the seller is working on.
import { api } from "../lib/api.js";
import { useZone } from "../lib/format.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/text.js";
import { mayLeave } from "../lib/unsaved.js";

const CHOSEN = "lastcall.store";

/**
 * The switcher is null for a seller with one store.
 * @type {{ store: Api<"Store"> | null, switcher: HTMLSelectElement | null }}
 */
export const shop = { store: null, switcher: null };

/** For views that are only shown once there is a store. */
export function currentStore() {
  if (!shop.store) throw new Error("No store is chosen");
  return shop.store;
}

/**
 * An address below the store's, in either service.
 * @type {<Path extends string>(path: Path) => `/seller/stores/${string}${Path}`}
 */
export const below = (path) => `/seller/stores/${currentStore().id}${path}`;

/** @param {Api<"Store">} store */
export function setStore(store) {
  shop.store = store;
  useZone(store.time_zone);
  const option = shop.switcher?.querySelector("[selected]");
  if (option) option.textContent = store.name;
  return store;
}

export async function loadStores() {
  const linked = new URLSearchParams(location.search).get("store");
  if (linked) {
    localStorage.setItem(CHOSEN, linked);
    history.replaceState(history.state, "", location.pathname + location.hash);
  }
  const stores = await api.all("/seller/stores");
  const chosen = stores.find(({ id }) => id === localStorage.getItem(CHOSEN)) ?? stores[0];
  if (chosen) setStore(chosen);
  if (stores.length < 2) return;
  /** @type {Choice[]} */
  const names = stores.map(({ id, name }) => [id, name]);
  const switcher = select({ "aria-label": t("store.switch"), onchange }, names, chosen.id);
  function onchange() {
    if (mayLeave()) switchTo(switcher.value);
    else switcher.value = chosen.id;
  }
  shop.switcher = switcher;
}

export const reloadStore = async () => setStore(await api.get(below("")));

/**
 * @param {string} storeID
 * @param {string} [view]
 */
export function switchTo(storeID, view = "/") {
  localStorage.setItem(CHOSEN, storeID);
  history.replaceState(history.state, "", `#${view}`);
  location.reload();
}

export async function loadProducts() {
  return (await api.all(below("/products"))).filter((product) => !product.retired_at);
}

/** The uncollected orders of all the seller's stores. */
export async function loadWaitingEverywhere() {
  const stores = await api.all("/seller/stores");
  return (await Promise.all(stores.map(({ id }) => api.all(`/seller/stores/${id}/orders`, { status: "paid,accepted" })))).flat();
}
