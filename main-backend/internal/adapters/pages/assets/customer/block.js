// Tells a customer that their account is blocked.
import { api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { clock, fullDate, isoDate } from "../lib/format.js";
import { options } from "../lib/options.js";
import { t } from "../lib/text.js";

/** The session's account is as old as the page. */
export const loadBlock = () =>
  api.get("/me").then(
    ({ block }) => block,
    () => undefined,
  );

/** @param {Api<"BlockStatus">} block */
export function blockNote({ blocked_until: until }) {
  return h(
    "div.note.bad",
    h("p", h("strong", until ? t("block.until", { when: `${fullDate(isoDate(until))} ${clock(until)}` }) : t("problem.account_blocked"))),
    h("p", t("block.text")),
    options.support_contact && h("p", t("support", { contact: options.support_contact })),
  );
}

/** For a refusal that a block may have caused. Returns whether there is one. */
export async function sayIfBlocked() {
  const block = await loadBlock();
  if (block) openDialog(t("block.title"), blockNote(block));
  return Boolean(block);
}
