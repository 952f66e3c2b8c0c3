import { Problem } from "./http.js";

/**
 * Asks the browser, to about ten metres.
 * @returns {Promise<{ lat: string, lng: string }>}
 */
export function whereAmI() {
  return new Promise((resolve, reject) => {
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ lat: coords.latitude.toFixed(4), lng: coords.longitude.toFixed(4) }),
      () => reject(new Problem(0, { code: "no_position" })),
      { timeout: 10_000, maximumAge: 60_000 },
    );
  });
}
