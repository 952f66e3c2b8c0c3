import { h } from "./dom.js";

/**
 * Saves a file that the page has fetched. A plain link could neither renew an access token nor send an operator's.
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
