import { ARROW_STEPS } from "../../../../base/geometry.ts";
import { wrapAround } from "../../../../base/numbers.ts";
import type { Command, HelpSection } from "../../../../ui/screen.ts";
import type { Piece } from "../../rules/level.ts";
import { type DesignTools, type Pattern, PATTERNS, TOOLS } from "./design_tools.ts";
import { resized, thickened, turned } from "./piece_edits.ts";

/** An arrow moves the cursor by this share of the board's longer side, and with Shift by a quarter of that. */
const STEP_SHARE = 1 / 60;

/** The keys that do what the mouse does on the board. */
export function toolCommands(tools: DesignTools, complain: (text: string) => void): Command[] {
  const move = (key: string): void => {
    const { width, height } = tools.design.level;
    const step = Math.max(width, height) * STEP_SHARE / (key.startsWith("shift") ? 4 : 1);
    const { x, y } = ARROW_STEPS[key.replace("shift+", "")];
    tools.moveBy(x * step, y * step);
  };
  const reshaping = (keys: string[], label: string, change: (piece: Piece, steps: number) => Piece): Command => ({
    keys,
    label: `${label} what is at the cursor, or else what is added`,
    isMinor: true,
    run(key: string): void {
      if (!tools.reshape((piece) => change(piece, key === keys[0] ? -1 : 1))) {
        complain("There is no room for that.");
      }
    },
  });
  const arrows = Object.keys(ARROW_STEPS);
  const patterns = Object.keys(PATTERNS) as Pattern[];
  const nextPattern = patterns[wrapAround(patterns.indexOf(tools.pattern) + 1, patterns.length)];
  const carry = (): void => tools.isCarrying ? tools.letGo() : tools.pickUp();
  return [
    { keys: arrows, label: "Move", detail: "Move the cursor", run: move },
    {
      keys: ["space", "enter"],
      label: verbFor(tools),
      detail: "Do what a click does",
      run: () => tools.use(),
    },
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
      run: (key) => tools.tool = TOOLS[Number(key) - 1],
    },
    {
      keys: ["x", "delete", "backspace"],
      label: "Delete what is at the cursor",
      isMinor: true,
      run: () => tools.deleteTarget(),
    },
    { keys: ["g"], label: "Pick up or put down what is at the cursor", isMinor: true, run: carry },
    { keys: ["t"], label: "Lay one, a line or an arc", isMinor: true, run: () => tools.pattern = nextPattern },
    reshaping(["-", "+", "="], "Resize", resized),
    reshaping(["[", "]"], "Rotate", turned),
    reshaping(["{", "}"], "Thicken", thickened),
    ...tools.isCarrying || tools.anchors.length > 0
      ? [{ keys: ["escape"], label: "Let go", run: () => tools.letGo() }]
      : [],
  ];
}

function verbFor({ isCarrying, tool, pattern, anchors }: DesignTools): string {
  if (isCarrying) return "Drop";
  if (tool === "delete") return "Remove";
  return pattern === "one" ? "Add" : ["First end", "Other end", "Bend"][anchors.length];
}

export const DESIGNER_HELP: readonly HelpSection[] = [
  {
    heading: "With the mouse",
    paragraphs: [
      "A click adds the chosen object, if it overlaps nothing and lies wholly on the board; where it would not, it " +
      "shows red. Drag an object to move it. A right click or a long press deletes it.",
      "The wheel resizes a peg and turns a block; with Shift or Ctrl it resizes the block.",
      "For a line, click its two ends. For an arc, click its two ends and then a point that it bends through.",
    ],
  },
  {
    heading: "Levels",
    paragraphs: [
      "Save and Load go by the name in the name field; the built-in levels load by their names too. Mirror adds each " +
      "object's reflection. Rate has a bot with an unsteady hand play the level, and marks the pegs never reached.",
    ],
  },
];
