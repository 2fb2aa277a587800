import { ARROW_STEPS } from "../../../../base/geometry.ts";
import type { Command, HelpSection } from "../../../../ui/screen.ts";
import type { DesignTools } from "./design_tools.ts";
import { TOOLS } from "./palette.ts";
import { PATTERN_WORDS, PATTERNS } from "./patterns.ts";

/** Without a grid, an arrow moves the cursor by this share of the board's longer side, and with Shift by a quarter. */
const STEP_SHARE = 1 / 60;

/** The keys that do what the mouse does on the board. */
export function toolCommands(tools: DesignTools): Command[] {
  const { palette } = tools;
  const move = (key: string): void => {
    const { width, height } = tools.design.level;
    const step = tools.grid || Math.max(width, height) * STEP_SHARE / (key.startsWith("shift") ? 4 : 1);
    const { x, y } = ARROW_STEPS[key.replace("shift+", "")];
    tools.moveBy(x * step, y * step);
  };
  const arrows = Object.keys(ARROW_STEPS);
  const nextPattern = PATTERN_WORDS[(PATTERN_WORDS.indexOf(palette.pattern) + 1) % PATTERN_WORDS.length];
  const carry = (): void => tools.isCarrying ? tools.use() : tools.pickUp();
  const isBusy = tools.isCarrying || tools.anchors.length > 0;
  const letGo = (): void => isBusy ? tools.letGo() : tools.selection.set([]);
  return [
    { keys: arrows, label: "Move", detail: "Move the cursor, or by one line of the grid", run: move },
    { keys: ["space", "enter"], label: verbFor(tools), detail: "Do what a click does", run: () => tools.use() },
    {
      keys: arrows.map((key) => `shift+${key}`),
      keyLabel: "Shift-arrows",
      label: "Move finely",
      isMinor: true,
      run: move,
    },
    {
      keys: TOOLS.map((_, index) => `${index + 1}`),
      keyLabel: `1-${TOOLS.length}`,
      label: "Choose from the palette",
      isMinor: true,
      run: (key) => tools.choose(TOOLS[Number(key) - 1]),
    },
    { keys: ["g"], label: "Pick up or put down what is selected or at the cursor", isMinor: true, run: carry },
    {
      keys: ["t"],
      label: "Lay one, a line, an arc or a circle",
      isMinor: true,
      run: () => tools.choose(palette.tool, nextPattern),
    },
    ...isBusy || tools.selection.pieces.length > 0 ? [{ keys: ["escape"], label: "Let go", run: letGo }] : [],
  ];
}

function verbFor({ isCarrying, palette: { tool, pattern }, anchors, target, selection }: DesignTools): string {
  if (isCarrying) return "Drop";
  if (tool === "delete") return "Remove";
  if (tool !== "select") return PATTERNS[pattern][anchors.length];
  if (anchors.length > 0) return "Other corner";
  return target ? "Select" : selection.pieces.length > 0 ? "Deselect" : "Corner";
}

export const DESIGNER_HELP: readonly HelpSection[] = [
  {
    heading: "With the mouse",
    paragraphs: [
      "A click adds the chosen object, if it overlaps nothing and lies wholly on the board; where it would not, it " +
      "shows red. Drag an object to move it. A right click or a long press deletes it.",
      "The wheel resizes a peg and turns a bar or a selection; with Shift or Ctrl it resizes them.",
      "For a line, click its two ends. For an arc, click its two ends and then a point that it bends through. For a " +
      "circle, click its centre and then a point on it. Bricks join, so that a ball can slide along them.",
      "With Select, click objects or drag a box around them.",
    ],
  },
  {
    heading: "Levels",
    paragraphs: [
      "Save and Load go by the name in the name field; the built-in levels load by their names too. Mirror adds each " +
      "object's reflection. Terms sets the balls, the power, the goal and the pegs that are dealt.",
      "Rate has a bot with an unsteady hand play the level. It marks the pegs never reached with ! and the places " +
      "where balls got stuck with brackets.",
      "An edit after which the level could not work is refused, such as a peg in the way of something that moves.",
    ],
  },
];
