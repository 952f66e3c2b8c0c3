// The page at /terms and at /privacy.
import { fill, h } from "../lib/dom.js";
import { fullDate, isoDate } from "../lib/format.js";
import { boot, languageButton, outlet, showFrame } from "../lib/frame.js";
import { legalDocument } from "../lib/legal.js";
import { language, t, term } from "../lib/text.js";

const kind = location.pathname.toLowerCase().split("/")[1];
const asked = new URLSearchParams(location.search).get("version");

/** @param {Api<"LegalDocument">} found */
function words({ version, published_at, ko, en }) {
  const inEnglish = language === "en" && en !== "";
  return [
    h("p.muted", t("published", { version, date: fullDate(isoDate(published_at)) })),
    language === "en" && !inEnglish && h("p.note.info", t("koreanOnly")),
    h("p.prose", { lang: inEnglish ? "en" : "ko" }, inEnglish ? en : ko),
    version > 1 && h("div", h("a.link", { href: `/${kind}?version=${version - 1}` }, t("earlier"))),
  ];
}

boot(async () => {
  const [found, current] = await Promise.all([legalDocument(kind, asked), asked ? legalDocument(kind) : null]);
  const replaced = found && current && current.version !== found.version;
  document.title = `${term("legal", kind)} · Lastcall`;
  fill(
    outlet,
    h("h1", term("legal", kind)),
    replaced && h("div.note.warn", h("p", t("replaced")), h("a.link", { href: `/${kind}` }, t("current"))),
    found ? words(found) : h("p.muted", t("unpublished")),
  );
  const home = h("a.brand", { href: "/" }, h("img", { src: "/assets/logo.svg", alt: "" }), "Lastcall");
  showFrame("reading", h("header.spread", home, languageButton()), outlet);
});
