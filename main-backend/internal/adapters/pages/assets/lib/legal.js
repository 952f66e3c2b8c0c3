// The terms and the privacy notice, which anyone may read.
import { fill, h } from "./dom.js";
import { nullIf, send, withQuery } from "./http.js";
import { term } from "./text.js";

/**
 * Returns null if it has not been published.
 * @param {string} kind
 * @param {string | null} [version] Without it, the one in force.
 * @returns {Promise<Api<"LegalDocument"> | null>}
 */
export const legalDocument = (kind, version) => send("GET", withQuery(`/api/v1/legal-documents/${kind}`, { version })).catch(nullIf(404));

/** @returns {Promise<Api<"LegalEditions">>} */
export const editionsInForce = () => send("GET", "/api/v1/legal-documents");

/**
 * It opens beside the page, so that a form or a basket stays as it is.
 * @param {{ kind: string, version?: number }} edition
 * @param {string} [label]
 */
export const legalLink = ({ kind, version }, label = term("legal", kind)) =>
  h("a.link", { href: withQuery(`/${kind}`, { version }), target: "_blank" }, label);

/** The links come when they are known, since no page should wait or fail for them. */
export function legalLinks() {
  const links = h("div.row.legal-links.small", { hidden: true });
  editionsInForce().then(
    ({ items }) => {
      const published = items.map(({ kind }) => legalLink({ kind }));
      fill(links, published).hidden = items.length === 0;
    },
    () => {},
  );
  return links;
}
