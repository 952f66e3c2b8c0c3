import { api } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { allergenNote } from "../lib/orders.js";
import { session } from "../lib/session.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";
import { allergyWarning } from "./allergies.js";
import { MAX_UNITS } from "./basket.js";
import { askToSignIn } from "./sign-in.js";

/** @returns {Promise<Api<"WaitingPlace">[]>} */
export const loadPlaces = async () => (session.account ? (await api.get("/me/waiting")).items : []);

/**
 * @param {Api<"WaitingPlace">} place
 * @param {Refresh} refresh
 */
function placeInLine({ product_id, product_name, position, quantity }, refresh) {
  const leave = action(t("waiting.leave"), () => api.delete(`/me/waiting/${product_id}`).finally(refresh), {
    look: "compact",
    id: `waiting-${product_id}`,
    "aria-label": t("waiting.leaveNamed", { name: product_name }),
  });
  return h("div.spread", h("p.small", { role: "status" }, t("waiting.place", { position, count: quantity })), leave);
}

/**
 * The customer's place in the offer's line, or else a way to join it if the offer has sold out.
 * @param {Api<"Offer">} offer
 * @param {Api<"WaitingPlace">[]} places
 * @param {string[]} avoided
 * @param {Refresh} refresh
 */
export function waitingFor(offer, places, avoided, refresh) {
  const { product_id, name, available, max_per_customer } = offer;
  const place = places.find((one) => one.product_id === product_id);
  if (place) return placeInLine(place, refresh);
  function askHowMany() {
    const max = Math.min(max_per_customer ?? MAX_UNITS, MAX_UNITS);
    const fields = [
      h("p", t("waiting.how")),
      allergyWarning(offer, avoided, true),
      field(t("waiting.quantity"), "quantity", { type: "number", required: true, min: 1, max, value: 1, hint: t("waiting.quantityHint") }),
    ];
    ask({ title: name, fields, confirm: t("waiting.confirm") }, (data) =>
      api.put(`/me/waiting/${product_id}`, { quantity: Number(data.get("quantity")) }).finally(refresh),
    );
  }
  const attributes = { look: "compact", id: `waiting-${product_id}`, "aria-label": t("waiting.joinNamed", { name }) };
  return (
    available === 0 &&
    h(
      "div",
      action(t("waiting.join"), () => (session.account ? askHowMany() : askToSignIn()), attributes),
    )
  );
}

/**
 * @param {Api<"WaitingPlace">[]} places
 * @param {Refresh} refresh
 */
export function placesCard(places, refresh) {
  /** @param {Api<"WaitingPlace">} place */
  const row = (place) =>
    h("li", h("a.link", { href: `#/stores/${place.store_id}` }, `${place.store_name} · ${place.product_name}`), placeInLine(place, refresh));
  return places.length > 0 && card(t("waiting.lists"), h("ul.stack", places.map(row)));
}

/**
 * The customer did not pick this order just now, and the food may have changed since they joined.
 * @param {Api<"Order">} order
 */
export function turnNote({ status, timeline, lines }) {
  const isTurn = status === "held" && timeline.some(({ reason }) => reason === "waiting_list");
  return (
    isTurn &&
    h(
      "div.note.info",
      h("strong", t("waiting.turn")),
      lines.map((line) => h("p", `${line.name} · `, allergenNote(line))),
    )
  );
}
