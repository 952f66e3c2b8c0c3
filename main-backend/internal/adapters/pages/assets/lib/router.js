import { fill } from "./dom.js";
import { withQuery } from "./http.js";
import { empty, failure, loading } from "./states.js";
import { t } from "./text.js";

/**
 * Shows the view whose pattern matches the address's fragment. A view gets the pattern's :parameters, the query,
 * and a signal that ends when it is left; it returns its elements, or a promise of them.
 * @param {HTMLElement} outlet
 * @param {Record<string, View>} views
 */
export function route(outlet, views) {
  /** @type {AbortController | undefined} */
  let leaving;
  const show = async () => {
    const isFirst = !leaving;
    const focusedID = outlet.contains(document.activeElement) && document.activeElement?.id;
    leaving?.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    const [path, search] = location.hash.slice(1).split("?");
    fill(outlet, loading());
    const content = await draw(views, path || "/", { id: "", query: new URLSearchParams(search), signal }).catch((error) => failure(error, show));
    if (signal.aborted) return;
    fill(outlet, content);
    markCurrentLink(`#${path || "/"}`);
    document.title = [outlet.querySelector("h1")?.textContent, "Lastcall"].filter(Boolean).join(" · ");
    const stillThere = focusedID && document.getElementById(focusedID);
    if (!isFirst) (stillThere || outlet).focus({ preventScroll: true });
    if (!stillThere) window.scrollTo(0, 0);
  };
  window.addEventListener("hashchange", show);
  show();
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
  return empty("search", t("problem.not_found"));
}

// The longest match wins, so that "Orders" stays marked on the view of one order.
/** @param {string} here */
function markCurrentLink(here) {
  const links = [...document.querySelectorAll("a")].filter((link) => link.closest("nav"));
  const [current] = links.filter((link) => link.hash && here.startsWith(link.hash)).sort((a, b) => b.hash.length - a.hash.length);
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
}

/**
 * @param {string} path
 * @param {object} [query]
 */
export function go(path, query = {}) {
  location.hash = withQuery(path, query);
}
