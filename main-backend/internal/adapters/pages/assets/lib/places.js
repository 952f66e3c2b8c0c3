// Where each view was left, so that going back finds the same filters and the same place in the list. It is kept in the tab.

/** @typedef {{ hash: string, scroll: number, pages: number }} Place */

/** How many pages the present view's list shows. */
export const paging = { pages: 1 };

/** @param {string} hash */
export const pathOf = (hash) => hash.slice(1).split("?")[0] || "/";

/** @type {(path: string) => Place | null} */
export const placeAt = (path) => JSON.parse(sessionStorage.getItem(`lastcall.place.${path}`) ?? "null");

/** @param {string} hash */
export function leavePlace(hash) {
  sessionStorage.setItem(`lastcall.place.${pathOf(hash)}`, JSON.stringify({ hash, scroll: scrollY, pages: paging.pages }));
}
