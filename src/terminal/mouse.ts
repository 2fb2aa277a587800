import type { Size } from "../base/geometry.ts";
import { clamp } from "../base/numbers.ts";
import type { InputEvent, MouseButton, MouseEvent } from "./events.ts";

const BUTTONS: readonly (MouseButton | undefined)[] = ["left", "middle", "right", undefined];
const WHEELS = ["wheel-up", "wheel-down", "wheel-left", "wheel-right"] as const;
const [SHIFT, CTRL, MOTION, WHEEL, EXTRA_BUTTON] = [4, 16, 32, 64, 128];

/** `column` and `row` count from 1, as the terminal sends them. */
export function mouseReport(code: number, column: number, row: number, isRelease: boolean): MouseEvent | undefined {
  if (code < 0 || code >= EXTRA_BUTTON || (code & WHEEL && isRelease)) return undefined;
  const place = { type: "mouse", x: column - 1, y: row - 1, shift: !!(code & SHIFT), ctrl: !!(code & CTRL) } as const;
  if (code & WHEEL) return { ...place, action: WHEELS[code & 3] };
  const button = BUTTONS[code & 3];
  if (code & MOTION) return { ...place, action: button ? "drag" : "move", button };
  return { ...place, action: isRelease || !button ? "release" : "press", button };
}

/** A report that counted pixels, as one that counts cells. `first` is the number of the first pixel. */
export function inCells(report: MouseEvent, cell: Size, first: 0 | 1): MouseEvent {
  // `mouseReport` has taken one off. The half finds the middle of the pixel.
  const [x, y] = [(report.x + 1.5 - first) / cell.width, (report.y + 1.5 - first) / cell.height];
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return { ...report, x: column, y: row, inCell: { x: x - column, y: y - row } };
}

/** A hand moves a pixel or two in a click, which must not make it a drag. */
function isInPlace(press: MouseEvent, { x, y, inCell }: MouseEvent): boolean {
  if (!press.inCell || !inCell) return x === press.x && y === press.y;
  const [across, down] = [x + inCell.x - press.x - press.inCell.x, y + inCell.y - press.y - press.inCell.y];
  return Math.hypot(across, 2 * down) < 0.4;
}

/** Makes reports sane: inside the window, and with every drag and release following its press. */
export class MouseTracker {
  #held: MouseEvent | undefined;

  /** The events that a report amounts to. A release that was lost outside the window is made up for. */
  track(report: MouseEvent, { width, height }: Size): MouseEvent[] {
    const x = clamp(report.x, 0, Math.max(0, width - 1));
    const event = { ...report, x, y: clamp(report.y, 0, Math.max(0, height - 1)) };
    const held = this.#held;
    switch (event.action) {
      case "press":
      case "move":
        this.#held = event.action === "press" ? event : undefined;
        return held ? [{ ...held, action: "release" }, event] : [event];
      case "drag":
        if (!held) return [{ ...event, action: "move", button: undefined }];
        if (held.x === event.x && held.y === event.y && !event.inCell) return [];
        if (held.action === "press" && isInPlace(held, event)) return [];
        return [this.#held = { ...event, button: held.button }];
      case "release":
        if (!held || (event.button ?? held.button) !== held.button) return [];
        this.#held = undefined;
        // A busy terminal may report no motion in between, and that was still no click.
        return [...held.action === "press" && !isInPlace(held, event) ? ["drag" as const] : [], event.action]
          .map((action) => ({ ...event, action, button: held.button }));
      default:
        return [event];
    }
  }
}

/** Of hovers in a row only the last matters. Drags all stay, since they are the path of a stroke. */
export function mergeMoves(events: readonly InputEvent[]): InputEvent[] {
  const isMove = (event: InputEvent | undefined): boolean => event?.type === "mouse" && event.action === "move";
  return events.filter((event, index) => !(isMove(event) && isMove(events[index + 1])));
}
