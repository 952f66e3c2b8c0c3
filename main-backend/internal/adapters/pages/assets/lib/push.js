// This browser's service worker, and its subscription to the account's pushes.
import { api } from "./api.js";
import { nullIf } from "./http.js";
import { currentAccount } from "./session.js";

const WORKER = "/service-worker.js";
// Names the account that has turned pushes on here, so that the next one to sign in is asked for itself.
const WANTED_BY = "lastcall.push-account";

/** @type {string | undefined} */
let deviceID;
let renewed = Promise.resolve();

/** A tab on an iPhone has no pushes, nor has a browser inside an app. */
export const canPush = () => "serviceWorker" in navigator && "PushManager" in window;

/** Registers the service worker, and tells the API of the subscription again, since a browser may replace it. */
export function startWorker() {
  if (!("serviceWorker" in navigator)) return;
  const address = window.trustedTypes?.createPolicy("service-worker", { createScriptURL: () => WORKER }).createScriptURL(WORKER) ?? WORKER;
  // The page works without either, and the next visit tries again.
  renewed = navigator.serviceWorker
    .register(address)
    .then(renew)
    .catch(() => {});
}

async function renew() {
  const wantedBy = localStorage.getItem(WANTED_BY);
  if (!wantedBy || !canPush()) return;
  // A sign-in replaces the browser's last one without ending it, so that account's pushes would go on.
  if (wantedBy !== currentAccount().id) return turnPushOff();
  if (Notification.permission !== "granted") return;
  const { web_push_key: key } = await api.get("/me/notice-settings");
  if (key) await subscribe(key);
}

/** @param {string} key In base64url. */
async function subscribe(key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  const earlier = await pushManager.getSubscription();
  // A subscription is bound to its key.
  if (earlier && new Uint8Array(earlier.options.applicationServerKey ?? []).join() !== bytes.join()) await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  const { endpoint, keys } = subscription.toJSON();
  deviceID = (await api.post("/me/devices", { endpoint, keys: { p256dh: keys?.p256dh, auth: keys?.auth } })).id;
}

export const isPushOn = () => renewed.then(() => deviceID !== undefined);

/**
 * Must be called straight from a tap, or Safari does not ask.
 * @param {string} key
 */
export async function turnPushOn(key) {
  if ((await Notification.requestPermission()) !== "granted") return;
  await subscribe(key);
  localStorage.setItem(WANTED_BY, currentAccount().id);
}

export async function turnPushOff() {
  if (deviceID) await api.delete(`/me/devices/${deviceID}`).catch(nullIf(404));
  deviceID = undefined;
  localStorage.removeItem(WANTED_BY);
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}
