import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { waitingCase } from "../lib/orders.js";
import { t } from "../lib/text.js";

/** What a withdrawal would refund. It closes only the stores that the seller owns. */
export async function stakes() {
  const stores = await api.all("/seller/stores");
  const owned = new Set(stores.filter(({ role }) => role === "owner").map(({ id }) => id));
  const asMember = owned.size < stores.length && h("p.note.info", t("withdraw.member"));
  if (asMember && owned.size === 0) return asMember;
  const waiting = await api.all("/seller/orders", { status: "paid,accepted" });
  return [waitingCase(waiting.filter(({ store_id }) => owned.has(store_id))), h("p", t("withdraw.balance")), asMember];
}
