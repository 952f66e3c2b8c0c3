import { h } from "./dom.js";

export const badge = (label, tone = "plain") => h(`span.badge.${tone}`, label);

export const card = (title, ...content) => h("section.card.stack", title && h("h2", title), content);

/** Big numbers, from [label, value] pairs. */
export function figures(pairs) {
  const figure = ([label, value]) => h("div", h("dt", label), h("dd", value));
  return h("dl.figures", pairs.map(figure));
}

/** A column is [title, cell, class]. The table scrolls sideways on a narrow screen, also by keyboard. */
export function table(label, columns, rows) {
  const head = columns.map(([title, , look = "text"]) => h(`th.${look}`, { scope: "col" }, title));
  const cells = (row) => columns.map(([, cell, look = "text"]) => h(`td.${look}`, [cell(row)]));
  const body = rows.map((row) => h("tr", cells(row)));
  return h("div.scroller", { tabindex: 0, role: "region", "aria-label": label }, h("table", h("thead", h("tr", head)), h("tbody", body)));
}

/** One of a few choices, which are [value, label] pairs. */
export function segments(label, choices, chosen, choose) {
  const segment = ([value, text]) =>
    h("button", { type: "button", id: `segment-${value}`, "aria-pressed": value === chosen, onclick: () => choose(value) }, text);
  return h("div.segments", { role: "group", "aria-label": label }, choices.map(segment));
}
