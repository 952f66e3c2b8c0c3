// Where the link in an advert mail leads. It needs no sign-in, and waits for a tap, since mail scanners open links.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { heading } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { card } from "../lib/widgets.js";

/** @param {Visit} visit */
export function stopAdvertsView({ id }) {
  const state = h("div.stack", { "aria-live": "polite" });
  async function stop() {
    await api.post(`/advert-consents/${id}/withdraw`);
    fill(state, h("p", t("adverts.stopped")));
  }
  fill(state, h("p", t("adverts.stopText")), action(t("adverts.stop"), stop, { look: "primary" }));
  return h("div.stack.narrow", heading(t("adverts")), card(null, state));
}
