import { Problem } from "./http.js";
import { hasText, t } from "./text.js";

// The API words its complaints about fields in English. Those that a form can provoke are said in the page's language.
/** @type {[RegExp, string][]} */
const COMPLAINTS = [
  [/^(must not be empty|is required)/, "invalid.empty"],
  [/^must be from (?<least>\S+) to (?<most>\S+)$/, "invalid.range"],
  [/at most (?<most>\d+) characters$/, "invalid.length"],
  [/^must be a phone number/, "invalid.phone"],
  [/^must be (an e-mail address|one address)/, "invalid.email"],
  [/^must be a web address/, "invalid.link"],
  [/^must be 10 digits/, "invalid.registration"],
  [/^must be 8 letters and digits/, "invalid.code"],
  [/^must be deeper/, "invalid.markdown"],
  [/^must be a time/, "invalid.time"],
  [/^must list 1 to 7 weekdays/, "invalid.week"],
  [/^(must be after pickup_start|is more than 24 hours|24:00 is the start)/, "invalid.hours"],
  [/^is after \w+ opens/, "invalid.overlap"],
  [/^must not be before from/, "invalid.period"],
  [/^must be a date/, "invalid.date"],
  [/time zone/, "invalid.zone"],
  [/^must be whole won/, "invalid.won"],
  [/^must not be zero/, "invalid.zero"],
  [/PortOne's console/, "invalid.portone"],
];

/** @param {string} message */
export function explainField(message) {
  const known = COMPLAINTS.find(([pattern]) => pattern.test(message));
  return known ? t(known[1], message.match(known[0])?.groups) : t("invalid.other", { message });
}

/**
 * Says what went wrong, in words for the person who was stopped by it.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Problem)) {
    console.error(error);
    return t("problem.internal");
  }
  if (error.errors.length > 0) return error.errors.map(({ message }) => explainField(message)).join(" ");
  return hasText(`problem.${error.code}`) ? t(`problem.${error.code}`) : t("problem.other", { detail: error.message });
}
