import { api } from "../lib/api.js";
import { heading } from "../lib/frame.js";
import { pagedRegion } from "../lib/region.js";
import { empty } from "../lib/states.js";
import { t } from "../lib/text.js";
import { browseLink, storeCards } from "./store-card.js";

export function favouritesView() {
  const none = () => empty("heart", t("favourite.none"), t("favourite.hint"), browseLink());
  return [heading(t("nav.favourites")), pagedRegion((cursor) => api.get("/me/favourites", { cursor }), storeCards, none).element];
}
