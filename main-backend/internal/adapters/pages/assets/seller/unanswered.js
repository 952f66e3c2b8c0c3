// Shows that a complaint waits for the seller: by a mark in the menu, and a note on Today.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { navLink } from "../lib/frame.js";
import { every } from "../lib/live.js";
import { onNotice } from "../lib/news.js";
import { beforeMoving } from "../lib/steady.js";
import { t } from "../lib/text.js";
import { below } from "./shop.js";

// An answer from another device sends no notice.
const POLL_MS = 60_000;

const dot = h("span.dot", { hidden: true });
export const feedbackLink = navLink("/feedback", "speech", t("nav.feedback"));
feedbackLink.append(dot);
export const unansweredNote = h("div.note.warn", { hidden: true }, h("a.link", { href: "#/feedback?status=open" }, t("complaints.waiting")));

let latest = 0;

/** If it fails, the mark stays as it is until the next check. */
export async function checkUnanswered() {
  const turn = ++latest;
  const page = await api.get(below("/complaints"), { status: "open", limit: 1 }).catch(() => null);
  const isWaiting = Boolean(page?.items.length);
  if (!page || turn !== latest || isWaiting === !dot.hidden) return;
  await beforeMoving();
  dot.hidden = !isWaiting;
  unansweredNote.hidden = !isWaiting;
  feedbackLink.ariaLabel = isWaiting ? t("nav.feedbackWaiting") : null;
}

export function followUnanswered() {
  checkUnanswered();
  onNotice(({ kind }) => kind.startsWith("store_complaint_") && checkUnanswered());
  every(POLL_MS, checkUnanswered, new AbortController().signal);
}
