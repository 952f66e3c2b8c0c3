// The store that the seller is working on, and what their role there allows.
import { ACCESS_REFUSED, api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { useZone } from "../lib/format.js";
import { nullIf, withQuery } from "../lib/http.js";
import { spaced } from "../lib/live.js";
import { t, term } from "../lib/text.js";
import { abandonEdits } from "../lib/unsaved.js";

/**
 * Those that the page asks about.
 * @typedef {"answer_complaints" | "close_store" | "edit_products" | "edit_registration" | "edit_store" | "manage_payment_info" | "manage_staff"
 *   | "manage_webhooks" | "remove_store" | "see_amounts" | "view_insights" | "view_ratings" | "view_reports" | "view_statements"} Permission
 */

const CHOSEN = "lastcall.store";
const NEWS = "lastcall.store-news";

/**
 * The stores are all that the seller owns or works at, as they were when the page started.
 * @type {{ store: Api<"Store"> | null, stores: Api<"Store">[] }}
 */
export const shop = { store: null, stores: [] };

/** Follows the store's name, for the switcher. */
export const storeName = new Text();

/** For views that are only shown once there is a store. */
export function currentStore() {
  if (!shop.store) throw new Error("No store is chosen");
  return shop.store;
}

/** @param {string | undefined} id */
export const storeOf = (id) => shop.stores.find((store) => store.id === id) ?? null;

/** @type {(permission: Permission, store?: Api<"Store"> | null) => boolean} */
export const may = (permission, store = shop.store) => Boolean(store?.permissions?.includes(permission));

/** @param {Permission} permission */
export const storesWith = (permission) => shop.stores.filter((store) => may(permission, store));

/**
 * An address below the store's, in either service.
 * @type {<Path extends string>(path: Path) => `/seller/stores/${string}${Path}`}
 */
export const below = (path) => `/seller/stores/${currentStore().id}${path}`;

/**
 * The address of a view at one of the seller's stores.
 * @type {(storeID: string | undefined, hash: string) => string}
 */
export const viewAt = (storeID, hash) => (storeID === shop.store?.id ? "" : withQuery("/seller", { store: storeID })) + hash;

/**
 * The answer to a change lacks the role, which then stays as it was.
 * @param {Api<"Store">} store
 */
export function setStore(store) {
  shop.store = { role: shop.store?.role, permissions: shop.store?.permissions, ...store };
  shop.stores = shop.stores.map((listed) => (listed.id === store.id ? currentStore() : listed));
  useZone(store.time_zone);
  storeName.data = store.name;
  return shop.store;
}

export async function loadStores() {
  const linked = new URLSearchParams(location.search).get("store");
  if (linked) {
    localStorage.setItem(CHOSEN, linked);
    history.replaceState(history.state, "", location.pathname + location.hash);
  }
  shop.stores = await api.all("/seller/stores");
  const chosen = storeOf(localStorage.getItem(CHOSEN) ?? "") ?? shop.stores[0];
  if (chosen) setStore(chosen);
}

/** The page starts again if the seller has lost the store, or has another role there. */
export async function reloadStore() {
  const { id, name, role } = currentStore();
  const store = await api.get(below("")).catch(nullIf(404));
  if (!store) return startAgainAt("", t("access.lost", { name }));
  if (store.role !== role) return startAgainAt(id, t("access.changed", { name, role: term("role", store.role ?? "") }));
  return setStore(store);
}

/** Says why the page has started again, and from now on reads the role again after a refusal. */
export function followAccess() {
  const news = sessionStorage.getItem(NEWS);
  sessionStorage.removeItem(NEWS);
  if (news) openDialog(t("access"), h("p", news));
  const check = () => shop.store && reloadStore().catch(() => {}); // The view shows its own failure.
  addEventListener(ACCESS_REFUSED, spaced(check, new AbortController().signal));
}

/**
 * @param {string} storeID
 * @param {string} news
 * @returns {Promise<never>} Nothing more is shown on a page that is being left.
 */
export function startAgainAt(storeID, news) {
  const isLeaving = sessionStorage.getItem(NEWS) !== null;
  if (!isLeaving) {
    sessionStorage.setItem(NEWS, news);
    abandonEdits();
    switchTo(storeID);
  }
  return new Promise(() => {});
}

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
