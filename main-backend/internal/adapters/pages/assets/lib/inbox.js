// The account's notices: a toast for each, a bell that shows whether any is unread, and the list.
import { api } from "./api.js";
import { fill, h } from "./dom.js";
import { action, showToast } from "./feedback.js";
import { dayAndClock } from "./format.js";
import { heading } from "./frame.js";
import { icon } from "./icons.js";
import { announce, onNews, onNotice } from "./news.js";
import { pagedRegion } from "./region.js";
import { empty } from "./states.js";
import { t } from "./text.js";
import { badge } from "./widgets.js";

/**
 * @param {(notice: Api<"Notice">) => string} subjectOf The address of what a notice is about.
 * @param {(notice: Api<"Notice">) => boolean} isOnScreen Whether the present view shows the news itself. A toast would only cover it.
 * @returns {{ bell: HTMLElement, view: View }}
 */
export function inbox(subjectOf, isOnScreen) {
  const bell = h("a.button.quiet.round.bell", { href: "#/inbox" });

  /** @param {boolean} hasUnread */
  function mark(hasUnread) {
    bell.ariaLabel = hasUnread ? t("notices.unread") : t("notices");
    fill(bell, icon("bell"), hasUnread && h("span.dot"));
  }

  // If either fails, the mark stays as it is until the next news.
  const keepMark = () => {};
  const checkUnread = () => api.get("/me/notices", { unread: true, limit: 1 }).then(({ items }) => mark(items.length > 0), keepMark);
  /** @param {Api<"Notice">} notice */
  const markRead = (notice) => notice.read_at || api.post(`/me/notices/${notice.id}/read`).then(checkUnread, keepMark);

  /** @type {(notice: Api<"Notice">) => Attributes} */
  const leadingTo = (notice) => ({ href: subjectOf(notice), onclick: () => markRead(notice) });

  /** @param {Api<"Notice">} notice */
  const entry = (notice) =>
    h(
      "a.card.linked",
      { ...leadingTo(notice), id: `notice-${notice.id}` },
      h("div.spread", h("strong", notice.title), !notice.read_at && badge(t("notices.new"), "info")),
      h("p.small", notice.text),
      h("time.muted.small", dayAndClock(notice.at)),
    );

  /** @type {View} */
  function view({ signal }) {
    const list = pagedRegion(
      (cursor) => api.get("/me/notices", { cursor }),
      (notices) => notices.map(entry),
      () => empty("bell", t("notices.none")),
    );
    onNews(list.refresh, signal);
    const readAll = action(t("notices.readAll"), () => api.post("/me/notices/read").then(announce), { look: "compact" });
    return h("div.stack.narrow", heading(t("notices"), readAll), list.element);
  }

  mark(false);
  onNews(checkUnread, new AbortController().signal);
  onNotice((notice) => {
    if (location.hash === "#/inbox") return;
    if (!isOnScreen(notice)) showToast(h("a.toast", leadingTo(notice), h("strong", notice.title), h("p", notice.text)));
    else if (!document.hidden) markRead(notice);
  });
  return { bell, view };
}
