import { api } from "../lib/api.js";
import { copyBox } from "../lib/copy.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { dayAndClock } from "../lib/format.js";
import { field } from "../lib/forms.js";
import { t, term } from "../lib/text.js";
import { badge, card, facts } from "../lib/widgets.js";
import { roleField } from "./roles.js";
import { below, currentStore, storesWith } from "./shop.js";
import { storeNames, storePicker } from "./store-picker.js";

/**
 * On a canvas, since the page's policy allows no data: images.
 * @param {string} png In base64.
 */
async function qrCode(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = h("canvas.qr-code", { width: picture.width, height: picture.height, role: "img", "aria-label": t("invitation.qr") });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas;
}

/**
 * An answer that is sent again has no link.
 * @param {Api<"Invitation">} invitation
 */
async function showInvitation({ link, qr_code, expires_at }) {
  if (!link || !qr_code) return openDialog(t("invitation"), h("p.note.warn", t("invitation.lost")));
  const once = h("p.note.warn", t("invitation.once", { when: dayAndClock(expires_at) }));
  return openDialog(t("invitation"), once, await qrCode(qr_code), copyBox(t("invitation.link"), link));
}

/** @param {Refresh} refresh */
export function askToInvite(refresh) {
  const others = storesWith("manage_staff").filter(({ id }) => id !== currentStore().id);
  const fields = [
    field(t("name"), "name", { maxlength: 60, autocomplete: "off", hint: t("invite.nameHint") }),
    roleField(),
    others.length > 0 && storePicker(t("invite.moreStores"), others),
  ];
  ask({ title: t("invite.title", { name: currentStore().name }), fields, confirm: t("invite.make") }, async (data, key) => {
    const wanted = { name: data.get("name"), role: data.get("role"), store_ids: data.getAll("store_ids") };
    await showInvitation(await api.post(below("/invitations"), wanted, key).finally(refresh));
  });
}

/**
 * @param {Api<"Invitation">} invitation
 * @param {Refresh} refresh
 */
export function invitationCard({ id, name, role, store_ids, expires_at }, refresh) {
  const title = name || t("invitation");
  const withdraw = () =>
    ask({ title, fields: h("p", t("invitation.withdrawText")), confirm: t("invitation.withdraw"), danger: true }, () =>
      api.delete(below(`/invitations/${id}`)).finally(refresh),
    );
  return card(
    null,
    h("div.spread", h("h3", title), badge(term("role", role))),
    facts([
      [t("stores"), storeNames(store_ids)],
      [t("invitation.expires"), dayAndClock(expires_at)],
    ]),
    h("div", action(t("invitation.withdraw"), withdraw, { look: "compact.danger", id: `withdraw-${id}` })),
  );
}
