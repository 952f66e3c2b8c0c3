import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { checkbox } from "../lib/forms.js";
import { t, term } from "../lib/text.js";
import { table } from "../lib/widgets.js";

/** @typedef {ReturnType<typeof dayControls>} Day */

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const USUAL = { open: "10:00", pickup_start: "20:00", pickup_end: "21:30", close: "22:00" };
/** @type {(keyof typeof USUAL)[]} */
const TIMES = ["open", "pickup_start", "pickup_end", "close"];

/** @type {Api<"Hours">[]} */
export const USUAL_WEEK = WEEKDAYS.map((weekday) => ({ weekday, ...USUAL }));

// The times are text, since the browser's own control cannot hold 24:00.
/**
 * @param {string} weekday
 * @param {Api<"Hours"> | undefined} hours
 * @param {() => void} onchange
 */
function dayControls(weekday, hours, onchange) {
  const label = checkbox(term("weekday", weekday), null, Boolean(hours), { onchange });
  /** @param {keyof typeof USUAL} time */
  const input = (time) =>
    h("input", {
      value: (hours ?? USUAL)[time],
      required: true,
      inputmode: "numeric",
      "aria-label": `${term("weekday", weekday)}: ${term("hours", time)}`,
    });
  return { weekday, label, box: label.querySelector("input"), inputs: Object.fromEntries(TIMES.map((time) => [time, input(time)])) };
}

/** @param {Api<"Hours">[]} week */
export function hoursEditor(week) {
  const days = WEEKDAYS.map((weekday) =>
    dayControls(
      weekday,
      week.find((hours) => hours.weekday === weekday),
      nameInputs,
    ),
  );
  const openDays = () => days.filter((day) => day.box?.checked);

  // The API names a field by its day's place among the open ones.
  function nameInputs() {
    for (const day of days) {
      const place = openDays().indexOf(day);
      for (const time of TIMES) Object.assign(day.inputs[time], { disabled: place < 0, name: `hours[${place}].${time}` });
    }
  }

  function copyFirst() {
    const [first, ...others] = openDays();
    for (const day of others) for (const time of TIMES) day.inputs[time].value = first.inputs[time].value;
  }

  const read = () => openDays().map(({ weekday, inputs }) => ({ weekday, ...Object.fromEntries(TIMES.map((time) => [time, inputs[time].value])) }));
  /** @type {(time: string) => Column<Day>} */
  const timeColumn = (time) => [term("hours", time), (day) => h("div.field", day.inputs[time])];
  /** @type {Column<Day>[]} */
  const columns = [[t("hours.day"), (day) => day.label], ...TIMES.map(timeColumn)];
  nameInputs();
  return { read, element: h("div.hours.stack", table(t("hours"), columns, days), h("div", action(t("hours.copy"), copyFirst, { look: "compact" }))) };
}

/** @type {(week: Api<"Hours">[]) => [string, string][]} */
export function describeHours(week) {
  return WEEKDAYS.map((weekday) => {
    const day = week.find((hours) => hours.weekday === weekday);
    return [term("weekday", weekday), day ? TIMES.map((time) => day[time]).join(" · ") : ""];
  });
}
