// The devices on which the account is signed in.
import { api } from "./api.js";
import { ask } from "./dialog.js";
import { h } from "./dom.js";
import { action } from "./feedback.js";
import { dayAndClock, fullDate, isoDate } from "./format.js";
import { nullIf } from "./http.js";
import { pagedRegion } from "./region.js";
import { t } from "./text.js";
import { badge, card } from "./widgets.js";

/** @param {Api<"Login">} login */
function nameOf({ client_id, browser, system }) {
  return [client_id ? t("logins.app") : browser, system].filter(Boolean).join(" · ") || t("logins.unknown");
}

/**
 * @param {Api<"Login">} login
 * @param {Refresh} refresh
 */
function loginRow(login, refresh) {
  const name = nameOf(login);
  const end = () =>
    ask({ title: t("logins.end.title", { name }), fields: h("p", t("logins.end.text")), confirm: t("logins.end"), danger: true }, async () => {
      await api.delete(`/me/logins/${login.id}`).catch(nullIf(404)); // It may have ended by itself.
      await refresh();
    });
  return h(
    "li.spread",
    h(
      "div",
      h("strong", name),
      login.signed_in_at && h("p.muted.small", t("logins.since", { date: fullDate(isoDate(login.signed_in_at)) })),
      login.last_active_at && !login.current && h("p.muted.small", t("logins.active", { time: dayAndClock(login.last_active_at) })),
    ),
    login.current ? badge(t("logins.current")) : action(t("logins.end"), end, { look: "compact", "aria-label": `${t("logins.end")}: ${name}` }),
  );
}

export function loginsCard() {
  const list = pagedRegion(
    (cursor) => api.get("/me/logins", { cursor }),
    (logins, refresh) =>
      h(
        "ul.stack",
        logins.map((login) => loginRow(login, refresh)),
      ),
    () => null,
  );
  return card(t("logins"), list.element);
}
