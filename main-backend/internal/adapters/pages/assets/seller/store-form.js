import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { checkbox, field, form, labelled, numberOrNull, select, submit, terms, textOf } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { whereAmI } from "../lib/position.js";
import { t, term } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { hoursEditor, USUAL_WEEK } from "./hours.js";
import { switchTo } from "./shop.js";

/** @typedef {Partial<Omit<Api<"Store">, "address">> & { address: Partial<Api<"Address">>, hours: Api<"Hours">[] }} Store Saved or new. */
/** @typedef {ReturnType<typeof hoursEditor>} HoursEditor */

/** @type {Store} */
const NEW_STORE = { address: {}, registration: {}, time_zone: "Asia/Seoul", hours: USUAL_WEEK };
const ADDRESS = { sido: "서울", sigungu: "마포구", bname: "망원동", street: "포은로 12", detail: "", nearest_station: "" };
const ADDRESS_LINES = /** @type {(keyof typeof ADDRESS)[]} */ (Object.keys(ADDRESS));
const REQUIRED = ["sido", "bname", "street"];
/** @type {(keyof Api<"Registration">)[]} */
const REGISTRATION = ["business_name", "representative", "number", "mail_order_number"];

/** @param {Store["address"]} address */
function addressFields(address) {
  /** @param {keyof typeof ADDRESS} name */
  const line = (name) =>
    field(term("address", name), `address.${name}`, { value: address[name], placeholder: ADDRESS[name], required: REQUIRED.includes(name) });
  /** @param {"lat" | "lng"} name */
  const degrees = (name) => field(term("address", name), `address.${name}`, { value: address[name], type: "number", step: "any", required: true });
  const [lat, lng] = [degrees("lat"), degrees("lng")];
  async function locate() {
    const here = await whereAmI();
    if (lat.control instanceof HTMLInputElement) lat.control.value = here.lat;
    if (lng.control instanceof HTMLInputElement) lng.control.value = here.lng;
  }
  return [h("div.fields", ADDRESS_LINES.map(line), lat, lng), h("div", action([icon("pin"), t("address.here")], locate, { look: "compact" }))];
}

/**
 * @param {Store} store
 * @param {HoursEditor} hours
 */
function storeFields(store, hours) {
  /** @param {keyof Api<"Registration">} name */
  const registration = (name) => field(term("registration", name), `registration.${name}`, { value: store.registration?.[name] });
  return [
    card(
      t("store.profile"),
      h(
        "div.fields",
        field(t("store.name"), "name", { value: store.name, required: true }),
        field(t("phone"), "phone", { value: store.phone, type: "tel", required: true }),
      ),
      field(t("store.introduction"), "introduction", { tag: "textarea", value: store.introduction }),
      addressFields(store.address),
      h("details", h("summary", t("registration")), h("div.fields", REGISTRATION.map(registration))),
    ),
    card(
      t("hours"),
      h("p.muted.small", t("hours.hint"), " ", store.id && t("fromNextDay")),
      hours.element,
      h(
        "div.fields",
        field(t("store.zone"), "time_zone", { value: store.time_zone, required: true }),
        field(t("store.holidays"), "holidays", { value: store.holidays?.join(", "), hint: t("store.holidaysHint") }),
        labelled(t("store.noShow"), select({ name: "no_show_policy" }, terms("noShow", ["keep", "refund"]), store.no_show_policy)),
      ),
      checkbox(t("store.autoAccept"), "auto_accept", store.auto_accept),
    ),
  ];
}

// A store is replaced whole, so what the form does not show is sent back as it was read.
/**
 * @param {Store} store
 * @param {FormData} data
 * @param {HoursEditor} hours
 * @returns {Draft<Api<"Store">>}
 */
function readStore(store, data, hours) {
  /** @type {(prefix: string, names: string[]) => Record<string, unknown>} */
  const texts = (prefix, names) => Object.fromEntries(names.map((name) => [name, data.get(prefix + name)]));
  const position = { lat: numberOrNull(textOf(data, "address.lat")), lng: numberOrNull(textOf(data, "address.lng")) };
  return {
    ...store,
    ...texts("", ["name", "phone", "introduction", "time_zone", "no_show_policy"]),
    address: { ...store.address, ...texts("address.", ADDRESS_LINES), ...position },
    registration: texts("registration.", REGISTRATION),
    hours: hours.read(),
    holidays: textOf(data, "holidays")
      .split(/[\s,]+/)
      .filter(Boolean),
    auto_accept: data.has("auto_accept"),
  };
}

/**
 * @param {Store} store
 * @param {string} label
 * @param {(store: Draft<Api<"Store">>) => Promise<void>} save
 */
export function storeForm(store, label, save) {
  const hours = hoursEditor(store.hours);
  return form(storeFields(store, hours), submit(label), (data) => save(readStore(store, data, hours)));
}

export function newStoreView() {
  /** @param {Draft<Api<"Store">>} store */
  const create = async (store) => switchTo((await api.post("/seller/stores", store)).id, "/store");
  return [heading(t("store.new")), h("p.muted", t("store.newHint")), storeForm(NEW_STORE, t("store.create"), create)];
}
