import { type Point, pointsBetween } from "../../../../base/geometry.ts";
import { type Area, areaOfPoints, areaOfRect, outlineBetween, rectBetween } from "./areas.ts";

export interface Tool {
  readonly name: string;
  /** How to use it, for the line under the map. */
  readonly about: string;
  /** For a tool that works between two corners: the cells that it covers. */
  readonly shape?: (from: Point, to: Point) => Area;
}

const box = (from: Point, to: Point): Area => areaOfRect(rectBetween(from, to));

export const BRUSH: Tool = { name: "Brush", about: "Click or drag to paint; the right button removes entities." };

export const LINE: Tool = {
  name: "Line",
  about: "Drag from end to end, or press Enter at each.",
  shape: (from, to) => areaOfPoints(pointsBetween(from, to)),
};

export const FRAME: Tool = {
  name: "Frame",
  about: "A rectangle's outline. Drag between corners, or press Enter at each.",
  shape: outlineBetween,
};

export const RECTANGLE: Tool = {
  name: "Rect",
  about: "A filled rectangle. Drag between corners, or press Enter at each.",
  shape: box,
};

export const FILL: Tool = { name: "Fill", about: "Click to fill all the joined cells that are alike." };

export const SELECT: Tool = {
  name: "Select",
  about: "Drag, or press Enter at each corner. The same inside it moves the selection.",
  shape: box,
};

export const PICK: Tool = { name: "Pick", about: "The eyedropper: click to select what a cell holds." };

/** Not on the tool bar: it is taken up by pasting. */
export const PASTE: Tool = { name: "Paste", about: "Click or press Enter to paste here; Esc ends pasting." };

export const TOOLS: readonly Tool[] = [BRUSH, LINE, FRAME, RECTANGLE, FILL, SELECT, PICK];
