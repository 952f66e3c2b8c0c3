import { api } from "../lib/api.js";
import { action } from "../lib/feedback.js";
import { icon } from "../lib/icons.js";
import { session } from "../lib/session.js";
import { t } from "../lib/text.js";
import { askToSignIn } from "./sign-in.js";

/** @type {Set<string>} */
const followed = new Set();

export async function loadFavourites() {
  for (const store of await api.all("/me/favourites")) followed.add(store.id);
}

/** @param {Api<"Storefront">} store */
export function favouriteButton({ id, name }) {
  const attributes = {
    look: "round.favourite",
    id: `favourite-${id}`,
    "aria-label": t("favourite.toggle", { name }),
    "aria-pressed": followed.has(id),
  };
  const button = action(icon("heart"), () => (session.account ? toggle() : askToSignIn()), attributes);

  async function toggle() {
    if (followed.has(id)) await api.delete(`/me/favourites/${id}`);
    else await api.put(`/me/favourites/${id}`);
    if (!followed.delete(id)) followed.add(id);
    button.ariaPressed = String(followed.has(id));
  }

  return button;
}
