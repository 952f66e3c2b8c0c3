import { api, SIGNED_OUT } from "./api.js";
import { h } from "./dom.js";
import { toast } from "./feedback.js";
import { nullIf, withQuery } from "./http.js";
import { options } from "./options.js";
import { language, t, term } from "./text.js";

// Scripts cannot see the cookies. This note spares a visitor the requests that would be refused.
const MAY_BE_SIGNED_IN = "lastcall.may-be-signed-in";

/**
 * The account is null unless it has the page's role.
 * @type {{ account: Api<"Me"> | null, hasOtherRole: boolean }}
 */
export const session = { account: null, hasOtherRole: false };

/** For views that are only shown after signing in. */
export function currentAccount() {
  if (!session.account) throw new Error("Nobody is signed in");
  return session.account;
}

/** @param {Api<"Me">["role"]} role */
export async function loadSession(role) {
  // Cookies and the providers' redirects belong to one address, which localhost is not if the service's is 127.0.0.1.
  const home = new URL(document.documentElement.dataset.home ?? "").origin;
  if (location.origin !== home) {
    location.replace(home + location.pathname + location.search + location.hash);
    await new Promise(() => {}); // Nothing is shown on the page that is being left.
  }
  const refusal = new URLSearchParams(location.search).get("sign_in_error");
  if (refusal) {
    toast(t("signIn.failed"), "bad");
    history.replaceState(null, "", location.pathname + location.hash);
  }
  const account = localStorage.getItem(MAY_BE_SIGNED_IN) && (await api.get("/me").catch(nullIf(401)));
  if (!account) {
    localStorage.removeItem(MAY_BE_SIGNED_IN);
    return;
  }
  session.hasOtherRole = account.role !== role;
  if (session.hasOtherRole) return;
  session.account = account.language === language ? account : await api.put("/me/language", { language });
  window.addEventListener(SIGNED_OUT, forget);
}

function forget() {
  localStorage.removeItem(MAY_BE_SIGNED_IN);
  location.reload();
}

export async function signOut() {
  await api.post("/auth/logout");
  history.replaceState(null, "", location.pathname);
  forget();
}

/**
 * One link for each provider, which leads back to the present view.
 * @param {Api<"Me">["role"]} role
 */
export function signInLinks(role) {
  const query = { role, return_to: location.pathname + location.hash };
  /** @param {string} provider */
  const link = (provider) =>
    h(
      `a.button.provider.${provider}`,
      { href: withQuery(`/api/v1/auth/${provider}/login`, query), onclick: () => localStorage.setItem(MAY_BE_SIGNED_IN, "yes") },
      t("signIn.with", { provider: term("provider", provider) }),
    );
  return h(
    "div.providers",
    options.providers.map(link),
    options.providers.length === 0 && h("p.note.warn", t("signIn.none")),
    session.hasOtherRole && h("p.muted.small", t("signIn.otherRole")),
  );
}
