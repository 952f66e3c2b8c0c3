// One import, from its preview to its outcome. Its id is in the address, so a reload finds it again.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { number } from "../lib/format.js";
import { heading } from "../lib/frame.js";
import { Problem } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { explain } from "../lib/problems.js";
import { region } from "../lib/region.js";
import { t } from "../lib/text.js";
import { card, table } from "../lib/widgets.js";
import { changeList, errorList, problemNote } from "./import-lists.js";

/** @import { Code } from "../lib/http.js" */

const POLL_MS = 700;

/** @param {Api<"Import">} state */
function counts({ stores, products }) {
  /** @typedef {Api<"ImportTally"> & { name: string }} Row */
  /** @type {Column<Row>[]} */
  const columns = [
    [t("import.kind"), (row) => row.name],
    [t("import.new"), (row) => number(row.created), "number"],
    [t("import.changed"), (row) => number(row.changed), "number"],
    [t("import.unchanged"), (row) => number(row.unchanged), "number"],
  ];
  return table(t("import.title"), columns, [
    { name: t("files.stores"), ...stores },
    { name: t("files.products"), ...products },
  ]);
}

/**
 * The page has read its stores once, and must do so again.
 * @param {string} view
 */
function reloadAt(view) {
  history.replaceState(history.state, "", `#${view}`);
  location.reload();
}

/**
 * @param {Api<"Import">} state
 * @param {() => Promise<unknown>} apply
 */
function nextStep({ status, errors, done, total, failure, stores }, apply) {
  if (status === "invalid") return h("p.note.bad", t("import.hasErrors", { count: number(errors) }));
  if (status === "failed") {
    const cause = explain(new Problem(409, { code: /** @type {Code} */ (failure) }));
    return h("p.note.bad", { role: "alert" }, t("import.failed"), " ", cause);
  }
  if (status === "applying") {
    const words = t("import.applying", { done: number(done), total: number(total) });
    return [h("progress", { value: done, max: total, "aria-label": words }), h("p.muted", words)];
  }
  if (status === "applied") {
    const hasDrafts = stores.created > 0;
    return [
      h("p.note.good", { role: "status" }, t("import.applied"), hasDrafts && [" ", t("import.drafts")]),
      h(
        "div",
        action(t("import.continue"), () => reloadAt(hasDrafts ? "/branches/apply" : "/"), { look: "primary" }),
      ),
    ];
  }
  if (total === 0) return h("p.note", t("import.nothing"));
  return [h("p.muted", t("import.notYet")), h("div", action(t("import.apply"), apply, { look: "primary" }))];
}

/**
 * @param {string} id
 * @param {string} from The view that has made the preview.
 * @param {AbortSignal} signal
 */
export async function importView(id, from, signal) {
  const preview = await api.get(`/seller/imports/${id}`);
  let { status } = preview;

  async function load() {
    const state = await api.get(`/seller/imports/${id}`);
    status = state.status;
    return state;
  }

  async function apply() {
    ({ status } = await api.post(`/seller/imports/${id}/apply`)); // A repeat applies nothing twice.
    await summary.refresh();
  }

  const summary = region(load, (state) => [counts(state), nextStep(state, apply)]);
  const polling = setInterval(() => status === "applying" && summary.refresh(), POLL_MS);
  signal.addEventListener("abort", () => clearInterval(polling));
  if (signal.aborted) clearInterval(polling);
  const warnings = preview.warnings.map((warning) => problemNote(warning, "warn"));
  return [
    h("a.back", { href: `#${from}` }, icon("back"), t("back")),
    heading(t("import.title")),
    card(null, summary.element),
    preview.errors > 0 && card(t("import.errors"), errorList(id)),
    warnings.length > 0 && card(t("import.warnings"), warnings),
    preview.total > 0 && card(t("import.changes"), changeList(id)),
  ];
}
