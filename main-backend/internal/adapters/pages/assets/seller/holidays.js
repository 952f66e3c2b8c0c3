import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { fullDate } from "../lib/format.js";
import { labelled } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/text.js";

/**
 * Each date is a control named "holidays". So is the picker, so that a date which was picked and not yet added is saved too.
 * @param {string[]} initial
 */
export function holidaysEditor(initial) {
  const dates = new Set(initial);
  const picker = h("input", { type: "date", name: "holidays", max: "9999-12-31" });
  const list = h("div.chips");

  /** @param {string} date */
  function chip(date) {
    function remove() {
      dates.delete(date);
      show();
      picker.focus();
    }
    const button = action([fullDate(date), icon("close")], remove, { look: "compact", "aria-label": t("holiday.remove", { date: fullDate(date) }) });
    return [button, h("input", { type: "hidden", name: "holidays", value: date })];
  }

  function add() {
    if (picker.value) dates.add(picker.value);
    picker.value = "";
    show();
  }

  const show = () => fill(list, [...dates].sort().map(chip));
  show();
  return h("div.stack", h("div.row.holiday", labelled(t("store.holidays"), picker), action(t("holiday.add"), add)), list);
}
