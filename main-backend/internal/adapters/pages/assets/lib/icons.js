import { svg } from "./dom.js";

/** @type {(x: number, y: number, r: number) => string} */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const bowl = "M3 12h18c0 4-2 6-5 7v1.5H8V19c-3-1-5-3-5-7z";

// Strokes on a grid of 24.
/** @type {Record<string, string>} */
const PATHS = {
  alert: "M12 4l9 16H3zM12 10v4.5M12 17.2v.1",
  back: "M14.5 5l-7 7 7 7",
  bank: "M3.5 9L12 4l8.5 5zM6 12v5M12 12v5M18 12v5M3.5 20h17",
  bell: "M5 17.5h14l-1.5-3V10a5.5 5.5 0 0 0-11 0v4.5zM10.5 20.5h3",
  box: "M4 8l8-4 8 4v8.5l-8 4-8-4zM4 8l8 4 8-4M12 12v8.5",
  camera: `M3.5 8h4L9 5.5h6L16.5 8h4v11h-17z${ring(12, 13, 3.3)}`,
  chart: "M7 3v4M7 15v5M4.5 7h5v8h-5zM17 5v5M17 16v5M14.5 10h5v6h-5z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  clock: `${ring(12, 12, 8.5)}M12 7.5V12l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  heart: "M12 20c-5-3.5-8.5-6.5-8.5-10.5a4.5 4.5 0 0 1 8.5-2 4.5 4.5 0 0 1 8.5 2c0 4-3.5 7-8.5 10.5z",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1M4.5 12v.1M4.5 17.5v.1",
  mail: "M3.5 6h17v12.5h-17zM3.5 6.5l8.5 7 8.5-7",
  minus: "M6 12h12",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  percent: `M18.5 5.5l-13 13${ring(7.5, 7.5, 2.3)}${ring(16.5, 16.5, 2.3)}`,
  person: `${ring(12, 8, 3.8)}M4.5 20.5c.5-4 3.5-5.5 7.5-5.5s7 1.5 7.5 5.5`,
  pin: `M12 21c-4-4-6.5-7.5-6.5-11a6.5 6.5 0 0 1 13 0c0 3.5-2.5 7-6.5 11z${ring(12, 10, 2.2)}`,
  plus: "M6 12h12M12 6v12",
  pulse: "M3 12.5h4l2.5-7 5 13 2.5-6h4",
  receipt: "M6 3.5h12v17l-3-1.8-3 1.8-3-1.8-3 1.8zM9.5 8.5h5M9.5 12.5h5",
  search: `${ring(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM9 12l2.2 2.2L15.2 10",
  sliders: `M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8${ring(14.5, 7.5, 2.3)}${ring(9.5, 16.5, 2.3)}`,
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  speech: "M4 5h16v11.5h-8.5L7 20v-3.5H4zM8.5 9h7M8.5 12.5h4",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1 6-5.2-2.9L6.8 20l1-6-4.3-4.2 5.9-.8z",
  store: "M3.5 10l2-6h13l2 6zM5 10v10h14V10M10 20v-5.5h4V20",
  wallet: "M3.5 6h17v13h-17zM3.5 10h17M7 15h3.5",

  bakery: "M5 12a3.5 3.5 0 0 1 1-7h12a3.5 3.5 0 0 1 1 7v7.5H5zM9 12.5l2.5-2.5M11.5 15l4-4",
  dessert: `M4 12.5h16V20H4zM4 12.5L12.5 7M17 7.5c2 1 3 3 3 5M4 16.2h16${ring(14.8, 5.8, 1.8)}`,
  drink: "M6.5 8.5h11L16 21H8zM5 8.5h14M12 14l1.5-10L17 3",
  grocery: "M3 10h18l-2 10H5zM7.5 10l3-6M16.5 10l-3-6M9.5 13.5v3M14.5 13.5v3",
  korean: `${bowl}M8 9c-1.5-2 1.5-3 0-5M12 9c-1.5-2 1.5-3 0-5M16 9c-1.5-2 1.5-3 0-5`,
  meal: "M4 16a8 8 0 0 1 16 0zM2.5 19h19M12 8V5.5M10.5 5.5h3",
  poke: `${bowl}M5.5 12a4 4 0 0 1 7-2.5M12 12l6-9M15.5 12L21 5`,
  salad: `${bowl}M11 12C7 12 5.5 9.5 5.5 6.5 9 6.5 11 8.5 11 12zM13 12c0-5 2-7.5 6-8 .5 4.5-2 7.5-6 8z`,
  sandwich: "M4 11c0-7 16-7 16 0zM3 14.2c2-1.5 4 1.5 6 0s4 1.5 6 0 4 1.5 6 0M4 17.2h16c0 2-1 2.8-3 2.8H7c-2 0-3-.8-3-2.8z",
};

/**
 * A category of food that is newer than this page gets the icon of a meal.
 * @param {string} name
 */
export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] ?? PATHS.meal }));
}
