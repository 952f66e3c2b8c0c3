// Rings for a new order. A browser plays nothing until the page has been touched, so the button shows whether it really would.
import { fill } from "../lib/dom.js";
import { action } from "../lib/feedback.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/text.js";

const MUTED = "lastcall.muted";
const NOTES_HZ = [880, 1175, 880, 1175];
const NOTE_SECONDS = 0.18;

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => audio?.state === "running" && !localStorage.getItem(MUTED);

export function ring() {
  if (!audio || !isOn()) return;
  const [tone, start] = [new OscillatorNode(audio, { type: "triangle" }), audio.currentTime];
  for (const [i, hertz] of NOTES_HZ.entries()) tone.frequency.setValueAtTime(hertz, start + i * NOTE_SECONDS);
  tone.connect(new GainNode(audio, { gain: 0.4 })).connect(audio.destination);
  tone.start(start);
  tone.stop(start + NOTES_HZ.length * NOTE_SECONDS);
}

export const soundButton = action("", toggle, { look: "round", id: "sound", "aria-label": t("sound") });

function show() {
  soundButton.ariaPressed = String(isOn());
  fill(soundButton, icon(isOn() ? "sound" : "muted"));
}

async function wake() {
  audio ??= Object.assign(new AudioContext(), { onstatechange: show });
  await audio.resume();
  show();
}

async function toggle() {
  if (isOn()) localStorage.setItem(MUTED, "yes");
  else localStorage.removeItem(MUTED);
  await wake();
  ring();
}

show();
addEventListener("click", wake);
