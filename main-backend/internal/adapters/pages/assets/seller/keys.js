// The API keys of the owner's tills and other systems.
import { api } from "../lib/api.js";
import { copyBox } from "../lib/copy.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { dayAndClock } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { pagedRegion } from "../lib/region.js";
import { backLink } from "../lib/router.js";
import { empty } from "../lib/states.js";
import { t, term } from "../lib/text.js";
import { badge, card, facts } from "../lib/widgets.js";
import { roleField } from "./roles.js";
import { currentStore, storesWith } from "./shop.js";
import { pickedStores, storeNames, storePicker } from "./store-picker.js";

/**
 * An answer that is sent again has no secret.
 * @param {Api<"APIKey">} key
 */
function showSecret({ name, secret }) {
  openDialog(name, h("p.note.warn", secret ? t("key.once") : t("key.lost")), secret && copyBox(t("key.secret"), secret));
}

/** @param {Refresh} refresh */
function askToAdd(refresh) {
  const fields = [
    field(t("name"), "name", { required: true, maxlength: 60, autocomplete: "off", hint: t("key.nameHint") }),
    roleField(),
    storePicker(t("stores"), storesWith("manage_staff"), [currentStore().id]),
  ];
  ask({ title: t("key.add"), fields, confirm: t("key.make") }, async (data, key) => {
    const wanted = { name: data.get("name"), role: data.get("role"), store_ids: pickedStores(data) };
    showSecret(await api.post("/seller/api-keys", wanted, key).finally(refresh));
  });
}

/**
 * @param {Api<"APIKey">} key
 * @param {Refresh} refresh
 */
function keyCard({ id, name, role, store_ids, last_used_at, revoked_at }, refresh) {
  const revoke = () =>
    ask({ title: name, fields: h("p", t("key.revokeText")), confirm: t("key.revoke"), danger: true }, () =>
      api.delete(`/seller/api-keys/${id}`).finally(refresh),
    );
  return card(
    null,
    h("div.spread", h("h2", name), revoked_at && badge(t("key.revoked"), "bad")),
    facts([
      [t("role"), term("role", role)],
      [t("stores"), storeNames(store_ids)],
      [t("key.lastUsed"), last_used_at ? dayAndClock(last_used_at) : t("key.neverUsed")],
      [t("key.revoked"), revoked_at && dayAndClock(revoked_at)],
    ]),
    !revoked_at && h("div", action(t("key.revoke"), revoke, { look: "compact.danger", id: `revoke-${id}` })),
  );
}

export function keysView() {
  // The newest is last, and a long page keeps it in sight.
  const list = pagedRegion(
    (cursor) => api.get("/seller/api-keys", { limit: 100, cursor }),
    (keys, refresh) => keys.map((key) => keyCard(key, refresh)),
    () => empty("shield", t("keys.none")),
  );
  const add = action([icon("plus"), t("key.add")], () => askToAdd(list.refresh), { look: "primary", id: "add" });
  return h("div.stack.narrow", backLink("/more", t("nav.more")), heading(t("keys"), add), h("p.muted.small", t("keys.text")), list.element);
}
