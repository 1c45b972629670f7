/** A phone's accelerometer, in g as a micro:bit gives it. */
import type { Points } from "./gestures";
import type { NO_MOTION } from "./strings";

export type NoMotion = keyof typeof NO_MOTION;
export const SECONDS = 2;
const G = 9.81;
const FEWEST_READINGS = 8;

/** Call it from a press, which is when iOS lets a page ask. Gives the readings, or why there are none. */
export async function recordMotion(onReading: (soFar: Points) => void): Promise<Points | NoMotion> {
  if (!isSecureContext) return "insecure";
  const silence = window.top === window ? "silent" : "framed";
  const sensor = window.DeviceMotionEvent as { requestPermission?(): Promise<string> } | undefined;
  if (!sensor) return silence;
  if ((await sensor.requestPermission?.().catch(() => "denied")) === "denied")
    return silence === "framed" ? silence : "denied";
  let points: Points = [];
  function take({ accelerationIncludingGravity: reading }: DeviceMotionEvent) {
    if (typeof reading?.x !== "number") return;
    points = [...points, [reading.x, reading.y, reading.z].map((axis) => Math.round((1000 * (axis ?? 0)) / G) / 1000)];
    onReading(points);
  }
  addEventListener("devicemotion", take);
  await new Promise((done) => setTimeout(done, 1000 * SECONDS));
  removeEventListener("devicemotion", take);
  return points.length < FEWEST_READINGS ? silence : points;
}
