import assert from "node:assert/strict";
import type { Point } from "../../../src/base/geometry.ts";
import { range } from "../../../src/base/numbers.ts";
import { colourField } from "../../../src/files/colour_field.ts";
import { embeddedDefaults } from "../../../src/files/parse.ts";
import { ADVENTURE_LEVELS } from "../../../src/games/peggle/format/adventure_levels.ts";
import { BUILT_IN_LEVELS } from "../../../src/games/peggle/format/built_in_levels.ts";
import { CHALLENGE_LEVELS } from "../../../src/games/peggle/format/challenge_levels.ts";
import {
  type Backdrop,
  EMPTY_LEVEL,
  GOAL_WORDS,
  type Group,
  isBrick,
  isPeg,
  type Level,
  PEG_RADIUS,
  type Piece,
  SCENERY,
  type Series,
} from "../../../src/games/peggle/rules/level.ts";
import { POWER_WORDS } from "../../../src/games/peggle/rules/powers.ts";
import { DesignTools } from "../../../src/games/peggle/screens/designer/design_tools.ts";
import { toolCommands } from "../../../src/games/peggle/screens/designer/designer_commands.ts";
import { reshapeCommands, selectionCommands } from "../../../src/games/peggle/screens/designer/edit_commands.ts";
import { LevelDocument } from "../../../src/games/peggle/screens/designer/level_document.ts";
import { type Tool, TOOLS } from "../../../src/games/peggle/screens/designer/palette.ts";
import type { Pattern } from "../../../src/games/peggle/screens/designer/patterns.ts";
import { sceneryDialog } from "../../../src/games/peggle/screens/designer/scenery_dialog.ts";
import { termsDialog } from "../../../src/games/peggle/screens/designer/terms_dialog.ts";
import type { Screen } from "../../../src/ui/screen.ts";
import { Driver } from "../../support/driver.ts";

/** What is typed into a control of a form, how far it is stepped to the right, or nothing. */
type Entry = string | { readonly steps: number } | undefined;

/** In the top left corner, which no built-in level uses. Each object is added here, and then given its measures. */
const SPARE: Point = { x: 7, y: 7 };

/** Works the designer's tools, keys and forms as its screen does, but draws nothing. */
class Designer {
  readonly design = new LevelDocument(EMPTY_LEVEL);
  readonly #tools = new DesignTools(this.design, (refusal) => assert.equal(refusal, undefined));
  readonly #driver = new Driver();
  readonly #app = this.#driver.app;
  readonly #board: Screen = {
    draw() {},
    commands: () => [
      ...toolCommands(this.#tools),
      ...selectionCommands(this.#app, this.#tools),
      ...reshapeCommands(this.#tools),
    ],
  };

  constructor() {
    this.#app.push(this.#board);
    // Shorter blocks and walls, so that a row of them fits in the corner.
    this.#press("5", "-", "-", "-", "8", "-", "-", "-");
  }

  addPiece(piece: Piece): void {
    this.#choose(isPeg(piece) || !isBrick(piece) ? piece.kind : "brick", "one");
    if (isPeg(piece) && piece.radius === PEG_RADIUS) return this.#click(piece);
    this.#click(SPARE);
    while (this.#tools.target?.kind !== piece.kind) this.#press("k");
    const sizes = isPeg(piece) ? [piece.radius] : [piece.width, piece.height, piece.angle, piece.bend ?? 0];
    this.#press("e");
    this.#fillIn([piece.x, piece.y, ...sizes].map(String));
  }

  addSeries(series: Series): void {
    const tool = ({ pegs: "blue", bricks: "brick", blocks: "block", walls: "wall" } as const)[series.of];
    const [isRing, { x, y }] = [series.type === "ring", SPARE];
    this.#choose(tool, isRing ? "circle" : "line");
    this.#click(SPARE);
    this.#click({ x: x + (isRing ? 4 : 10), y });
    this.#tools.moveTo(this.design.level.pieces.at(-1) ?? SPARE);
    this.#press("w", "e");
    const course = series.type === "ring"
      ? [series.x, series.y, series.radius, series.from, series.to - series.from]
      : [series.start.x, series.start.y, series.end.x, series.end.y, series.bend];
    const colours = series.of === "pegs" || series.of === "bricks" ? [series.colours.join(" ")] : [];
    this.#fillIn([series.count, series.size, ...course, ...colours].map(String));
  }

  setMoving(group: Group, members: readonly Point[]): void {
    this.#tools.select([]);
    for (const member of members) this.#click(member);
    const swing = group.type === "turns" ? group.swing : undefined;
    const points = group.type === "turns" ? [group] : group.stops;
    const stepsTo = (value: number, usual: number, border: number, fine: number, coarse: number): Entry => ({
      steps: Math.min(0, value - border) / fine + (Math.max(value, border) - usual) / coarse,
    });
    this.#press("v");
    this.#fillIn([
      { steps: ["turns", "swings", "slides", "loops"].indexOf(swing ? "swings" : group.type) },
      stepsTo(Math.abs(group.seconds), 12, 12, 0.5, 1),
      ...group.type === "slides" ? [] : [{ steps: Number(group.seconds < 0) }],
      ...swing ? [stepsTo(swing, 30, 20, 1, 5)] : [],
      points.map(({ x, y }) => `${x} ${y}`).join(", "),
      group.name,
    ]);
  }

  setTerms({ balls = 0, power, goal, deal, expert, about }: Level): void {
    this.#app.push(termsDialog(this.#app, this.design));
    this.#fillIn([
      { steps: balls },
      power && { steps: POWER_WORDS.indexOf(power) + 1 },
      goal && { steps: GOAL_WORDS.indexOf(goal.type) },
      ...goal?.amount ? [`${goal.amount}`] : [],
      deal && { steps: deal.orange },
      deal && { steps: deal.green },
      expert?.toString(),
      about,
    ]);
  }

  paint({ sky, scenery }: Backdrop): void {
    this.#app.push(sceneryDialog(this.#app, this.design));
    const switches = SCENERY.map((word) => Number(scenery.includes(word) !== EMPTY_LEVEL.scenery.includes(word)));
    this.#fillIn([...sky.map(colourField), ...switches.map((steps) => ({ steps }))]);
  }

  #choose(tool: Tool, pattern: Pattern): void {
    this.#press(`${TOOLS.indexOf(tool) + 1}`);
    while (this.#tools.palette.pattern !== pattern) this.#press("t");
  }

  #click({ x, y }: Point): void {
    this.#tools.moveTo({ x, y });
    this.#press("space");
  }

  #press(...keys: string[]): void {
    for (const key of keys) {
      const command = this.#app.top?.commands().find((command) => command.keys.includes(key));
      assert.ok(command, `${key} does something`);
      command.run(key);
    }
  }

  #fillIn(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry === "") this.#app.top?.handle?.({ type: "key", key: "backspace" });
      else if (typeof entry === "string") this.#app.top?.handle?.({ type: "paste", text: entry });
      else if (entry) this.#press(...range(Math.abs(entry.steps)).map(() => entry.steps < 0 ? "left" : "right"));
      this.#press("tab");
    }
    this.#press("enter");
    if (this.#app.top !== this.#board) assert.fail(`${JSON.stringify(entries)} is refused:\n${this.#driver.text}`);
  }
}

function rebuilt(level: Level): Level {
  const designer = new Designer();
  level.pieces.forEach((piece, index) => {
    if (!piece.series) designer.addPiece(piece);
    else if (piece.series !== level.pieces[index - 1]?.series) designer.addSeries(piece.series);
  });
  for (const group of level.groups ?? []) {
    designer.setMoving(group, level.pieces.filter((piece) => piece.group === group.name));
  }
  designer.setTerms(level);
  designer.paint(level);
  return designer.design.level;
}

/** The order of the scenery means nothing, and neither does a setting that is undefined. */
function contentOf(level: Level): unknown {
  return JSON.parse(JSON.stringify({ ...level, name: undefined, scenery: level.scenery.toSorted() }));
}

Deno.test("every built-in level can be made on an empty board with the designer's tools and forms", () => {
  for (const content of [...BUILT_IN_LEVELS, ...ADVENTURE_LEVELS, ...CHALLENGE_LEVELS]) {
    const level = embeddedDefaults().builtIn(content);
    assert.deepEqual(contentOf(rebuilt(level)), contentOf(level), level.name);
  }
});
