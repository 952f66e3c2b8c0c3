// The view in which customers and sellers choose what is pushed and mailed. Each tap is saved at once.
import { api } from "./api.js";
import { fill, h } from "./dom.js";
import { action, toast, toastFailure } from "./feedback.js";
import { dayAndClock } from "./format.js";
import { checkbox } from "./forms.js";
import { heading } from "./frame.js";
import { canPush, isPushOn, turnPushOff, turnPushOn } from "./push.js";
import { backLink } from "./router.js";
import { currentAccount } from "./session.js";
import { t, term } from "./text.js";
import { card } from "./widgets.js";

/** @param {string} key */
async function deviceCard(key) {
  if (!canPush()) return card(t("push.device"), h("p.note.info", t("push.unsupported")));
  const state = h("div.stack", { "aria-live": "polite" });
  const label = new Text();
  async function show() {
    const isOn = await isPushOn();
    const why = Notification.permission === "denied" ? h("p.note.warn", t("push.blocked")) : h("p", t("push.isOff"));
    fill(state, isOn ? h("p", t("push.isOn")) : why);
    label.data = isOn ? t("push.turnOff") : t("push.turnOn");
    return isOn;
  }
  let isOn = await show();
  async function toggle() {
    await (isOn ? turnPushOff() : turnPushOn(key));
    isOn = await show();
  }
  return card(t("push.device"), state, h("div", action(h("span", label), toggle, { look: "compact" })));
}

// Saves go one after another, so that the last tap counts.
let saving = Promise.resolve();

/**
 * A checkbox that goes back if its change cannot be saved.
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => Promise<unknown>} save
 * @param {Attributes} [attributes]
 */
function savedCheckbox(label, isOn, save, attributes) {
  let saved = isOn;
  /** @param {Event} event */
  function onchange(event) {
    const box = /** @type {HTMLInputElement} */ (event.target);
    const wanted = box.checked;
    saving = saving.then(async () => {
      try {
        await save(wanted);
        saved = wanted;
      } catch (error) {
        box.checked = saved;
        toastFailure(error);
      }
    });
  }
  return checkbox(label, "switch", isOn, { onchange, ...attributes });
}

/**
 * @param {string} topic
 * @param {Api<"KindSetting">[]} kinds
 */
function topicRow(topic, kinds) {
  const name = term("topic", topic);
  /** @param {"push" | "mail"} channel */
  function channelSwitch(channel) {
    const sent = kinds.filter((kind) => kind[channel] !== null);
    const [label, isOn] = [term("channel", channel), sent.some((kind) => kind[channel])];
    /** @param {boolean} wanted */
    const save = (wanted) => api.put("/me/notice-settings", { kinds: sent.map(({ kind }) => ({ kind, [channel]: wanted })) });
    return sent.length > 0 ? savedCheckbox(label, isOn, save, { "aria-label": `${name}: ${label}` }) : h("span");
  }
  const switches = kinds.every(({ required }) => required)
    ? h("span.muted.small", t("switches.always"))
    : [channelSwitch("push"), channelSwitch("mail")];
  return h("li", h("span", name), switches);
}

/** @param {Api<"KindSetting">[]} kinds */
function switchList(kinds) {
  const topics = [...new Set(kinds.map(({ topic }) => topic))];
  /** @param {string} name */
  const row = (name) =>
    topicRow(
      name,
      kinds.filter(({ topic }) => topic === name),
    );
  return h("ul.switches", topics.map(row));
}

/** @param {Api<"NoticeSettings">} settings */
function advertsCard({ kinds, advert_consent: consent }) {
  const further = h("div.stack");
  /** @param {Api<"AdvertConsent">} wanted */
  async function decide(wanted) {
    const saved = await api.put("/me/advert-consent", wanted);
    const when = dayAndClock(saved.advert_consent_decided_at ?? "");
    toast(t("adverts.decided", { when }));
    return saved;
  }
  /** @type {(consent: Api<"AdvertConsent">, kinds: Api<"KindSetting">[]) => unknown} */
  const showFurther = ({ adverts, night }, all) =>
    fill(
      further,
      adverts && [
        savedCheckbox(t("adverts.night"), night, (isOn) => decide({ adverts, night: isOn })),
        switchList(all.filter(({ advert }) => advert)),
      ],
    );
  const agree = savedCheckbox(t("adverts.agree"), consent.adverts, async (adverts) => {
    const saved = await decide({ adverts, night: false });
    showFurther(saved.advert_consent, saved.kinds);
  });
  showFurther(consent, kinds);
  return card(t("adverts"), h("p.muted.small", t("adverts.text")), agree, further);
}

export async function notificationsView() {
  const settings = await api.get("/me/notice-settings");
  const { kinds, web_push_key: key } = settings;
  return h(
    "div.stack.narrow",
    backLink("/account", t("nav.account")),
    heading(t("notifications")),
    key && (await deviceCard(key)),
    card(
      t("switches"),
      h("p.muted.small", t("switches.text"), currentAccount().role === "seller" && ` ${t("switches.reminders")}`),
      !currentAccount().email_verified && h("p.note.warn", t("switches.noMail")),
      switchList(kinds.filter(({ advert }) => !advert)),
    ),
    kinds.some(({ advert }) => advert) && advertsCard(settings),
  );
}
