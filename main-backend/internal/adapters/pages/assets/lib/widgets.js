import { h } from "./dom.js";

/** @type {(label: string, tone?: string) => HTMLElement} */
export const badge = (label, tone = "plain") => h(`span.badge.${tone}`, label);

/** @type {(title: Child, ...content: Child[]) => HTMLElement} */
export const card = (title, ...content) => h("section.card.stack", title && h("h2", title), content);

/**
 * Big numbers.
 * @param {[label: string, value: Child][]} pairs
 */
export function figures(pairs) {
  /** @param {[string, Child]} pair */
  const figure = ([label, value]) => h("div", h("dt", label), h("dd", value));
  return h("dl.figures", pairs.map(figure));
}

/**
 * The table scrolls sideways on a narrow screen, also by keyboard.
 * @template Row
 * @param {string} label
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
export function table(label, columns, rows) {
  const head = columns.map(([title, , look = "text"]) => h(`th.${look}`, { scope: "col" }, title));
  /** @param {Row} row */
  const cells = (row) => columns.map(([, cell, look = "text"]) => h(`td.${look}`, [cell(row)]));
  const body = rows.map((row) => h("tr", cells(row)));
  return h("div.scroller", { tabindex: 0, role: "region", "aria-label": label }, h("table", h("thead", h("tr", head)), h("tbody", body)));
}

/**
 * One of a few choices.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function segments(label, choices, chosen, choose) {
  /** @param {Choice} choice */
  const segment = ([value, text]) =>
    h("button", { type: "button", id: `segment-${value}`, "aria-pressed": value === chosen, onclick: () => choose(value) }, text);
  return h("div.segments", { role: "group", "aria-label": label }, choices.map(segment));
}

/**
 * Named values, of which the empty ones are left out.
 * @param {[label: string, value: Child][]} pairs
 */
export function facts(pairs) {
  /** @param {[string, Child]} pair */
  const fact = ([label, value]) => value && [h("dt", label), h("dd", value)];
  return h("dl.facts", pairs.map(fact));
}

/**
 * Amounts above their total. The empty ones are left out.
 * @param {[label: string, amount: Child][]} parts
 * @param {[label: string, amount: Child]} total
 */
export function sum(parts, total) {
  /** @param {[string, Child]} pair */
  const cells = ([label, amount]) => [h("span", label), h("span", amount)];
  const lines = parts.map((part) => part[1] && h("li", cells(part)));
  return h("ul.receipt", lines, h("li.total", cells(total)));
}
