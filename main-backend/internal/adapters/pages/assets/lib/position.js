import { Refusal } from "./problems.js";
import { t } from "./text.js";

/**
 * Asks the browser, to about ten metres.
 * @returns {Promise<{ lat: string, lng: string }>}
 */
export function whereAmI() {
  return new Promise((resolve, reject) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ lat: coords.latitude.toFixed(4), lng: coords.longitude.toFixed(4) }),
      () => reject(new Refusal(t("noPosition"))),
      { timeout: 10_000, maximumAge: 60_000 },
    );
  });
}
