import { ACCOUNT_CHANGED, api, expectAccount, SIGNED_OUT } from "./api.js";
import { tellArrival } from "./arrival.js";
import { h } from "./dom.js";
import { nullIf, withQuery } from "./http.js";
import { options } from "./options.js";
import { language, t, takeLanguageChoice, term, useLanguage } from "./text.js";
import { forgetTickets } from "./tickets.js";
import { abandonEdits, mayLeave } from "./unsaved.js";

// Scripts cannot see the cookies. This note spares a visitor the requests that would be refused, and tells the other tabs who is signed in.
const BROWSERS_ACCOUNT = "lastcall.may-be-signed-in";
// The basket and the searches that a tab keeps are this account's.
const TABS_ACCOUNT = "lastcall.tab-account";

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

/** Nothing is shown on a page that is being left. */
const neverMind = () => new Promise(() => {});

/** @param {Api<"Me">["role"]} role */
export async function loadSession(role) {
  // Cookies and the providers' redirects belong to one address, which localhost is not if the service's is 127.0.0.1.
  const home = new URL(document.documentElement.dataset.home ?? "").origin;
  if (location.origin !== home) {
    location.replace(home + location.pathname + location.search + location.hash);
    await neverMind();
  }
  const found = localStorage.getItem(BROWSERS_ACCOUNT) ? await api.get("/me").catch(nullIf(401)) : null;
  const account = found?.erase_at ? null : found;
  if (localStorage.getItem(BROWSERS_ACCOUNT) !== account?.id) forgetTickets();
  if (account) localStorage.setItem(BROWSERS_ACCOUNT, account.id);
  else localStorage.removeItem(BROWSERS_ACCOUNT);
  if ((sessionStorage.getItem(TABS_ACCOUNT) ?? account?.id) !== account?.id) sessionStorage.clear();
  session.hasOtherRole = account !== null && account.role !== role;
  if (account?.role === role) await begin(account);
  tellArrival();
}

/** @param {Api<"Me">} account */
async function begin(account) {
  expectAccount(account.id);
  sessionStorage.setItem(TABS_ACCOUNT, account.id);
  const pageDecides = takeLanguageChoice() || !account.language_chosen;
  if (!pageDecides && account.language !== language) {
    useLanguage(account.language);
    await neverMind();
  }
  session.account = pageDecides ? await api.put("/me/language", { language }) : account;
  for (const type of ["storage", "pageshow"]) addEventListener(type, () => localStorage.getItem(BROWSERS_ACCOUNT) === account.id || startAgain());
  addEventListener(ACCOUNT_CHANGED, startAgain);
  addEventListener(SIGNED_OUT, forget);
}

function startAgain() {
  abandonEdits();
  location.reload();
}

function forget() {
  forgetTickets();
  localStorage.removeItem(BROWSERS_ACCOUNT);
  startAgain();
}

/** @param {{ account?: "withdrawn" }} [news] For the page that is shown next. */
export async function signOut(news = {}) {
  if (!news.account && !mayLeave()) return;
  await api.post("/auth/logout");
  history.replaceState(history.state, "", withQuery(location.pathname, news));
  forget();
}

/** Google refuses to sign anyone in inside another app's browser, and KakaoTalk opens every shared link in its own. */
function kakaoTalkHint() {
  if (!navigator.userAgent.includes("KAKAOTALK")) return null;
  const href = withQuery("kakaotalk://web/openExternal", { url: location.href });
  return [h("p.note.info", t("signIn.kakaoTalk")), h("a.button", { href }, t("signIn.openBrowser"))];
}

/**
 * One link for each provider, which leads back to the present view.
 * @param {Api<"Me">["role"]} role
 */
export function signInLinks(role) {
  const query = { role, return_to: location.pathname + location.hash };
  const onclick = () => localStorage.setItem(BROWSERS_ACCOUNT, localStorage.getItem(BROWSERS_ACCOUNT) ?? "signing in");
  /** @param {string} provider */
  const link = (provider) =>
    h(
      `a.button.provider.${provider}`,
      { href: withQuery(`/api/v1/auth/${provider}/login`, query), onclick },
      t("signIn.with", { provider: term("provider", provider) }),
    );
  return h(
    "div.providers",
    options.providers.map(link),
    role === "customer" && options.providers.includes("google") && kakaoTalkHint(),
    options.providers.length === 0 && h("p.note.warn", t("signIn.none")),
    session.hasOtherRole && h("p.muted.small", t("signIn.otherRole")),
  );
}
