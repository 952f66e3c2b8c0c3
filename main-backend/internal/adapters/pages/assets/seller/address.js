import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field, textOf } from "../lib/forms.js";
import { invalid } from "../lib/http.js";
import { icon } from "../lib/icons.js";
import { whereAmI } from "../lib/position.js";
import { t, term } from "../lib/text.js";
import { isInKorea, readCoordinates } from "./coordinates.js";

const EXAMPLE = { sido: "서울", sigungu: "마포구", bname: "망원동", street: "포은로 12", detail: "", nearest_station: "" };
export const ADDRESS_LINES = /** @type {(keyof typeof EXAMPLE)[]} */ (Object.keys(EXAMPLE));
const REQUIRED = ["sido", "bname", "street"];

/** @param {Partial<Api<"Address">>} address */
export const positionText = ({ lat, lng }) => (lat === undefined ? "" : `${lat}, ${lng}`);

/** @param {Partial<Api<"Address">>} address */
export function addressFields(address) {
  /** @param {keyof typeof EXAMPLE} name */
  const line = (name) =>
    field(term("address", name), `address.${name}`, { value: address[name], placeholder: EXAMPLE[name], required: REQUIRED.includes(name) });
  const attributes = { value: positionText(address), placeholder: "37.5563, 126.9057", required: true, hint: t("address.positionHint") };
  const position = field(t("address.position"), "position", attributes);
  async function locate() {
    const { lat, lng } = await whereAmI();
    if (position.control instanceof HTMLInputElement) position.control.value = `${lat}, ${lng}`;
  }
  return [h("div.fields", ADDRESS_LINES.map(line)), position, h("div", action([icon("pin"), t("address.here")], locate, { look: "compact" }))];
}

/** @param {FormData} data */
export function readAddress(data) {
  const position = readCoordinates(textOf(data, "position"));
  if (!position) throw invalid("position", "must have coordinates");
  return { ...Object.fromEntries(ADDRESS_LINES.map((name) => [name, data.get(`address.${name}`)])), ...position };
}

/**
 * A Korean address that lies elsewhere is nearly always a slip, which no nearby search would survive.
 * @param {FormData} data
 * @param {Partial<Api<"Address">>} [saved]
 */
export function questionPosition(data, saved = {}) {
  const position = readCoordinates(textOf(data, "position"));
  const isKorean = /\p{Script=Hangul}|seoul/iu.test(["address.sido", "address.bname", "time_zone"].map((name) => textOf(data, name)).join());
  if (!position || !isKorean || isInKorea(position) || positionText(position) === positionText(saved)) return;
  if (!confirm(t("address.abroad", { position: positionText(position) }))) throw invalid("position", "is outside Korea");
}
