import { h } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { field, form, submit, textOf } from "../lib/forms.js";
import { boot, outlet, showConsole, showGate } from "../lib/frame.js";
import { nullIf } from "../lib/http.js";
import { route } from "../lib/router.js";
import { t, term } from "../lib/text.js";
import { allowedViews, menu } from "./menu.js";
import { dropRevokedToken, keptToken, me, signIn, signOut, takeRevocation } from "./ops.js";

function showViews() {
  const who = h("p.who", h("strong", me.name), ` · ${term("role", me.role)}`);
  showConsole(t("page"), [who, menu()], action(t("signOut"), signOut, { look: "quiet" }));
  route(outlet, allowedViews());
}

function askForToken() {
  // A header cannot hold other characters, and fetch would fail as if the server were out of reach.
  const token = field(t("token"), "token", { type: "password", required: true, pattern: "[ -~]+", hint: t("token.hint") });
  showGate(
    t("page"),
    t("signIn"),
    takeRevocation() && h("p.note.warn", t("token.revoked")),
    form(token, submit(t("signIn")), (data) => signIn(textOf(data, "token").trim()).then(showViews)),
  );
}

/** @param {string} token */
const accepts = async (token) => (await signIn(token).catch(nullIf(401))) !== null;

boot(async () => {
  const [given, kept] = [new URLSearchParams(location.hash.slice(1)).get("token"), keptToken()];
  if (given) history.replaceState(null, "", location.pathname);
  if ((given && (await accepts(given))) || (kept && (await accepts(kept)))) return showViews();
  if (kept) dropRevokedToken();
  askForToken();
});
