import { fill, h } from "./dom.js";
import { withQuery } from "./http.js";
import { icon } from "./icons.js";
import { leavePlace, paging, pathOf, placeAt } from "./places.js";
import { regionsLoaded } from "./region.js";
import { empty, failure, loading } from "./states.js";
import { t } from "./text.js";
import { mayLeave } from "./unsaved.js";

let followsBackLink = false;

/**
 * Shows the view whose pattern matches the address's fragment. A view gets the pattern's :parameters, the query,
 * and a signal that ends when it is left; it returns its elements, or a promise of them.
 * @param {HTMLElement} outlet
 * @param {Record<string, View>} views
 */
export function route(outlet, views) {
  // The history's entries are numbered, which tells Back from a link and lets either be undone.
  let shown = { hash: location.hash, entry: Number(history.state?.entry ?? 0), leaving: new AbortController() };

  /** @param {{ isFirst?: boolean, isReturn?: boolean }} how */
  async function show({ isFirst, isReturn }) {
    const { hash, entry, leaving } = shown;
    history.replaceState({ entry }, "");
    const focusedID = outlet.contains(document.activeElement) && document.activeElement?.id;
    const [path, left] = [pathOf(hash), placeAt(pathOf(hash))];
    const place = isReturn && left && (left.hash || "#/") === (hash || "#/") ? left : null;
    paging.pages = place?.pages ?? 1;
    fill(outlet, loading());
    const visit = { id: "", query: new URLSearchParams(hash.split("?")[1]), signal: leaving.signal };
    const content = await draw(views, path, visit).catch((error) => failure(error, () => show({})));
    if (leaving.signal.aborted) return;
    fill(outlet, content);
    markCurrentLink(`#${path}`);
    const stillThere = focusedID && document.getElementById(focusedID);
    if (!isFirst) (stillThere || outlet).focus({ preventScroll: true });
    if (!stillThere) scrollTo(0, 0);
    await regionsLoaded();
    if (leaving.signal.aborted) return;
    document.title = [outlet.querySelector("h1")?.textContent, "Lastcall"].filter(Boolean).join(" · ");
    if (place) scrollTo(0, place.scroll);
  }

  function navigate() {
    const isReturn = history.state !== null || followsBackLink;
    const entry = history.state?.entry ?? shown.entry + 1;
    followsBackLink = false;
    if (location.hash === shown.hash) return;
    if (!mayLeave()) {
      history.replaceState({ entry }, "");
      history.go(shown.entry - entry);
      return;
    }
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    leavePlace(shown.hash);
    shown.leaving.abort();
    shown = { hash: location.hash, entry, leaving: new AbortController() };
    show({ isReturn });
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", navigate);
  show({ isFirst: true });
}

/**
 * @param {Record<string, View>} views
 * @param {string} path
 * @param {Visit} context
 */
async function draw(views, path, context) {
  for (const [pattern, view] of Object.entries(views)) {
    const match = path.match(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}$`);
    if (match) return view({ ...context, ...match.groups });
  }
  return empty("search", t("noSuchPage"));
}

// "Orders" stays marked on the view of one order.
/** @param {string} here */
function markCurrentLink(here) {
  const links = [...document.querySelectorAll("a")].filter((link) => link.closest("nav"));
  const current = links.find((link) => here === link.hash || here.startsWith(`${link.hash}/`));
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
}

/**
 * Leads to a view as it was last left.
 * @param {string} path
 * @param {string} label
 */
export function backLink(path, label) {
  function onclick() {
    followsBackLink = true;
  }
  return h("a.back", { href: placeAt(path)?.hash || `#${path}`, onclick }, icon("back"), label);
}

/**
 * @param {string} path
 * @param {object} [query]
 */
export function go(path, query = {}) {
  location.hash = withQuery(path, query);
}
