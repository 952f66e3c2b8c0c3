// Stores and products, in and out as spreadsheets.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { action, whileBusy } from "../lib/feedback.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { explain, Refusal } from "../lib/problems.js";
import { go } from "../lib/router.js";
import { language, t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { importView } from "./import-preview.js";
import { shop } from "./shop.js";

// The service hangs up on a larger file, which a browser reports as a lost connection.
const MAX_BYTES = 10 * 2 ** 20;

/**
 * @param {string} label
 * @param {"catalog.xlsx" | "stores.csv" | "products.csv"} name
 * @param {boolean} [template]
 */
function download(label, name, template) {
  const save = async () => saveFile(await api.file(`/seller/exports/${name}`, { template, language }), template ? "template.xlsx" : name);
  return action([icon("download"), label], save);
}

function filePicker() {
  const picker = h("input", { type: "file", accept: ".xlsx,.csv,.tsv,.txt", hidden: true });
  const button = action(t("files.choose"), () => picker.click(), { look: "primary" });
  const refusal = h("p.note.bad", { role: "alert", hidden: true });

  async function upload() {
    const [file] = picker.files ?? [];
    picker.value = ""; // The same file can then be chosen again, once it is corrected.
    if (!file) return;
    refusal.hidden = true;
    if (file.size === 0) throw new Refusal(t("problem.headings_not_found"));
    if (file.size > MAX_BYTES) throw new Refusal(t("problem.import_too_large"));
    go("/files", { import: (await api.post("/seller/imports", file)).id });
  }

  /** @param {unknown} error */
  function showRefusal(error) {
    fill(refusal, explain(error)).hidden = false;
  }

  picker.addEventListener("change", () => whileBusy(button, upload, showRefusal));
  return [h("div.row", button, download(t("files.template"), "catalog.xlsx", true), picker), refusal];
}

/** @type {View} */
export function filesView({ query, signal }) {
  const id = query.get("import");
  if (id) return importView(id, "/files", signal);
  const rules = [t("files.ruleCodes"), t("files.ruleStores"), t("files.ruleMissing"), t("files.ruleAllergens"), t("files.ruleLimits")];
  const exports = [
    download(t("files.workbook"), "catalog.xlsx"),
    download(t("files.storesCSV"), "stores.csv"),
    download(t("files.productsCSV"), "products.csv"),
  ];
  return [
    heading(t("files.title")),
    card(
      t("files.import"),
      h("p", t("files.importHint")),
      filePicker(),
      h(
        "ul.rules.muted",
        rules.map((rule) => h("li", rule)),
      ),
    ),
    shop.store && card(t("files.export"), h("p", t("files.exportHint")), h("div.row", exports)),
  ];
}
