const LANGUAGE_KEY = "lastcall.language";
const CHOICE_KEY = "lastcall.language-chosen";
const preferred = localStorage.getItem(LANGUAGE_KEY) ?? navigator.language;

export const language = preferred.startsWith("ko") ? "ko" : "en";
export const otherLanguage = language === "ko" ? "en" : "ko";
document.documentElement.lang = language;

const folders = ["lib", document.documentElement.dataset.page];
const books = folders.map(async (folder) => (await fetch(`/assets/${folder}/text.${language}.json`)).json());
/** @type {Record<string, string>} */
const phrases = Object.assign({}, ...(await Promise.all(books)));

/** @param {string} key */
export function hasText(key) {
  return Object.hasOwn(phrases, key);
}

/**
 * Returns the phrase with its {placeholders} filled.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (!hasText(key)) console.error(`No text for ${key}`);
  return (phrases[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Words a value of the API's, which may be newer than this page.
 * @param {string} kind
 * @param {string} value
 */
export function term(kind, value) {
  return phrases[`${kind}.${value}`] ?? value;
}

/** @type {(kind: string, values: string[]) => string} */
export const termList = (kind, values) => values.map((value) => term(kind, value)).join(", ");

/** @param {string} wanted */
export function useLanguage(wanted) {
  localStorage.setItem(LANGUAGE_KEY, wanted);
  location.reload();
}

export function switchLanguage() {
  localStorage.setItem(CHOICE_KEY, "yes");
  useLanguage(otherLanguage);
}

/** Whether the person has switched the language since an account last took it. */
export function takeLanguageChoice() {
  const isNew = localStorage.getItem(CHOICE_KEY) !== null;
  localStorage.removeItem(CHOICE_KEY);
  return isNew;
}
