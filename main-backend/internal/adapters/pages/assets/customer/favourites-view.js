import { api } from "../lib/api.js";
import { heading } from "../lib/frame.js";
import { onNotice } from "../lib/news.js";
import { pagedRegion } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { browseLink, storeCards } from "./store-card.js";

/** @param {Visit} visit */
export function favouritesView({ signal }) {
  const none = () => empty("heart", t("favourite.none"), t("favourite.hint"), browseLink());
  const list = pagedRegion(
    (cursor) => api.get("/me/favourites", { cursor }),
    (stores) => storeCards(stores),
    none,
  );
  onNotice(list.refresh, signal);
  return [heading(t("nav.favourites")), list.element];
}
