import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { fullDate } from "../lib/format.js";
import { checkbox, field, form, labelled, select, submit, terms } from "../lib/forms.js";
import { heading } from "../lib/frame.js";
import { t, term } from "../lib/text.js";
import { guard } from "../lib/unsaved.js";
import { card } from "../lib/widgets.js";
import { ADDRESS_LINES, addressFields, positionText, questionPosition, readAddress } from "./address.js";
import { editor } from "./editor.js";
import { holidaysEditor } from "./holidays.js";
import { describeHours, hoursEditor, USUAL_WEEK } from "./hours.js";
import { blameOwnID, ownIDField } from "./own-ids.js";
import { below, currentStore, may, reloadStore, setStore, shop, switchTo } from "./shop.js";

/** @typedef {Partial<Omit<Api<"Store">, "address">> & { address: Partial<Api<"Address">>, hours: Api<"Hours">[] }} Store Saved or new. */

/** @type {Store} */
const NEW_STORE = { address: {}, time_zone: "Asia/Seoul", hours: USUAL_WEEK };
/** @type {(keyof Api<"Registration">)[]} */
const REGISTRATION = ["business_name", "representative", "number", "mail_order_number"];
/** @type {(keyof Api<"Links">)[]} */
const LINKS = ["homepage", "instagram", "facebook", "x"];

/** @param {Store} store */
function profileCard(store) {
  const readonly = Boolean(store.id) && !may("edit_registration");
  /** @param {keyof Api<"Registration">} name */
  const registration = (name) => field(term("registration", name), `registration.${name}`, { value: store.registration?.[name], readonly });
  /** @param {keyof Api<"Links">} name */
  const link = (name) => field(term("link", name), `links.${name}`, { value: store.links?.[name], inputmode: "url" });
  return card(
    t("store.profile"),
    h(
      "div.fields",
      field(t("store.name"), "name", { value: store.name, required: true }),
      field(t("phone"), "phone", { value: store.phone, type: "tel", required: true }),
    ),
    field(t("store.introduction"), "introduction", { tag: "textarea", value: store.introduction }),
    addressFields(store.address),
    h("details", h("summary", t("links")), h("div.fields", LINKS.map(link))),
    h(
      "details",
      h("summary", t("registration")),
      h("div.stack", readonly && h("p.note", t("registration.readOnly")), h("div.fields", REGISTRATION.map(registration))),
    ),
    h("details", h("summary", t("ownID.forTills")), ownIDField("external_id", store.external_id)),
  );
}

/** @param {Store} store */
function drawStore(store) {
  const hours = hoursEditor(store.hours);
  const hoursCard = card(
    t("hours"),
    h("p.muted.small", t("hours.hint"), " ", store.id && t("fromNextDay")),
    hours.element,
    holidaysEditor(store.holidays ?? []),
    h(
      "div.fields",
      field(t("store.zone"), "time_zone", { value: store.time_zone, required: true }),
      labelled(t("store.noShow"), select({ name: "no_show_policy" }, terms("noShow", ["keep", "refund"]), store.no_show_policy)),
    ),
    checkbox(t("store.autoAccept"), "auto_accept", store.auto_accept),
  );

  /**
   * @param {FormData} data
   * @returns {Draft<Api<"Store">>}
   */
  function read(data) {
    /** @type {(prefix: string, names: string[]) => Record<string, unknown>} */
    const texts = (prefix, names) => Object.fromEntries(names.map((name) => [name, data.get(prefix + name)]));
    return {
      ...texts("", ["name", "phone", "introduction", "time_zone", "no_show_policy", "external_id"]),
      // A store is replaced whole, so what the form does not show is sent back as it was read.
      address: { ...store.address, ...readAddress(data) },
      registration: texts("registration.", REGISTRATION),
      links: texts("links.", LINKS),
      hours: hours.read(),
      holidays: [...new Set(data.getAll("holidays"))].filter(Boolean).sort(),
      auto_accept: data.has("auto_accept"),
    };
  }

  return { fields: [profileCard(store), hoursCard], read };
}

/** @type {(store: Api<"Store">) => [string, string][]} */
function describe(store) {
  /** @param {(string | undefined)[]} parts */
  const joined = (parts) => parts.filter(Boolean).join(", ");
  return [
    [t("store.name"), store.name],
    [t("phone"), store.phone],
    [t("store.introduction"), store.introduction ?? ""],
    [t("address"), joined(ADDRESS_LINES.map((name) => store.address[name]))],
    [t("address.position"), positionText(store.address)],
    [t("links"), joined(LINKS.map((name) => store.links?.[name]))],
    [t("registration"), joined(REGISTRATION.map((name) => store.registration?.[name]))],
    [t("ownID.external_id"), store.external_id ?? ""],
    ...describeHours(store.hours),
    [t("store.holidays"), joined((store.holidays ?? []).map(fullDate))],
    [t("store.zone"), store.time_zone ?? ""],
    [t("store.noShow"), term("noShow", store.no_show_policy ?? "keep")],
    [t("store.autoAccept"), store.auto_accept ? t("yes") : t("no")],
  ];
}

/**
 * @param {Api<"Store">} store
 * @param {() => unknown} onSaved
 */
export function storeForm(store, onSaved) {
  const editing = editor(store, { draw: drawStore, describe, load: reloadStore, put: (draft, etag) => api.put(below(""), draft, etag) });
  /** @param {FormData} data */
  async function save(data) {
    questionPosition(data, currentStore().address);
    setStore(await editing.save(data).catch(blameOwnID));
    await onSaved();
  }
  return guard(form(editing.element, submit(t("save")), save));
}

export function newStoreView() {
  const { fields, read } = drawStore(NEW_STORE);
  /** @type {(data: FormData, key: string) => Promise<void>} */
  async function create(data, key) {
    questionPosition(data);
    switchTo((await api.post("/seller/stores", read(data), key).catch(blameOwnID)).id, "/store");
    await new Promise(() => {}); // The button stays busy until the page has gone.
  }
  const otherWays = h(
    "div.row",
    h("a.button.compact", { href: "#/join" }, t("join.other")),
    h("a.button.compact", { href: "#/files" }, t("store.import")),
  );
  return [
    heading(t("store.new")),
    !shop.store && otherWays,
    h("p.muted", t("store.newHint")),
    guard(form(fields, submit(t("store.create")), create)),
  ];
}
