// Reads a position as maps copy it: two numbers, degrees with minutes and seconds, or a link that holds them. A link is never fetched.

const NUMBER = "(-?\\d{1,3}\\.\\d{3,})";
const IN_LINKS = [
  `!3d${NUMBER}!4d${NUMBER}`, // Google's pin, which is not the middle of its map.
  `[?&]m?lat=${NUMBER}.*[?&]m?(?:lng|lon)=${NUMBER}`,
  `[?&]m?(?:lng|lon)=${NUMBER}.*[?&]m?lat=${NUMBER}`,
  `(?<![\\d.])${NUMBER}[,/+ ]+${NUMBER}`,
].map((pattern) => new RegExp(pattern));
const ANGLE =
  /(?<degrees>-?\d+(?:\.\d+)?)\s*°?\s*(?:(?<minutes>\d+(?:\.\d+)?)['′’]\s*(?:(?<seconds>\d+(?:\.\d+)?)(?:["”]|′′|''))?)?\s*(?<side>[NSEW]\b)?/gi;

/** @param {RegExpMatchArray} found */
function angleOf({ groups = {} }) {
  const size = Math.abs(Number(groups.degrees)) + Number(groups.minutes ?? 0) / 60 + Number(groups.seconds ?? 0) / 3600;
  return Number((/^-|[SW]$/i.test(groups.degrees + (groups.side ?? "")) ? -size : size).toFixed(7));
}

/** @param {string} link */
function numbersInLink(link) {
  const plain = link.replace(/%2C/gi, ",").replace(/%20/g, " ");
  const index = IN_LINKS.findIndex((pattern) => pattern.test(plain));
  const pair =
    plain
      .match(IN_LINKS[index] ?? "$^")
      ?.slice(1)
      .map(Number) ?? [];
  return index === 2 ? pair.toReversed() : pair;
}

/**
 * @param {string} typed
 * @returns {{ lat: number, lng: number } | null}
 */
export function readCoordinates(typed) {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("−", "-");
  const numbers = /[a-z]\.[a-z]+\/|:\/\//i.test(text) ? numbersInLink(text) : [...text.matchAll(ANGLE)].map(angleOf);
  if (numbers.length !== 2) return null;
  // Naver writes the longitude first. No latitude is that large.
  const [lat, lng] = Math.abs(numbers[0]) > 90 ? numbers.toReversed() : numbers;
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 ? { lat, lng } : null;
}

/** @param {{ lat: number, lng: number }} position */
export const isInKorea = ({ lat, lng }) => lat >= 33 && lat <= 38.7 && lng >= 124.5 && lng <= 132;
