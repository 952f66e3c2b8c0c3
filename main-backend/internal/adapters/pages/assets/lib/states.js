import { h } from "./dom.js";
import { action } from "./feedback.js";
import { icon } from "./icons.js";
import { explain } from "./problems.js";
import { t } from "./text.js";

export function loading() {
  return h("div.loading", { role: "status" }, h("span.unseen", t("loading")), h("i"), h("i"), h("i"));
}

/**
 * @param {string} iconName
 * @param {string} title
 * @param {...Child} more
 */
export function empty(iconName, title, ...more) {
  const parts = more.map((part) => (typeof part === "string" ? h("p", part) : part));
  return h("div.state", h("span.state-icon", icon(iconName)), h("h2", title), parts);
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failure(error, retry) {
  const shown = empty("alert", t("failed"), explain(error), action(t("retry"), retry));
  shown.classList.add("failure");
  shown.role = "alert";
  return shown;
}
