import { Random } from "../../../base/random.ts";
import { capitalized, counted, grouped } from "../../../base/words.ts";
import { bold, inked, shortened, type Text, unstyled, wrapped } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { BoardView, levelScene } from "../art/board_view.ts";
import { drawFrame } from "../art/frame.ts";
import { PAINTS } from "../art/palette.ts";
import { dealt, dealtCounts } from "../rules/deal.ts";
import { STEPS_A_SECOND } from "../rules/fixtures.ts";
import { type Level, PIECE_KINDS } from "../rules/level.ts";
import { POWERS } from "../rules/powers.ts";
import type { Standing } from "../rules/progress.ts";
import { goalText } from "../text/goals.ts";

const LONGEST_ABOUT = 300;
/** The rows for a level's description. The least are always kept, so that the picture seldom changes its size. */
const ABOUT_ROWS = { least: 2, most: 4 };

/** A level as a game on it might begin, moving as it would, with its terms and the player's scores. */
export class LevelPreview {
  readonly #boardView = new BoardView();
  readonly #samples = new WeakMap<Level, Level>();
  #seconds = 0;

  tick(seconds: number): void {
    this.#seconds += seconds;
  }

  draw(view: View, standing: Standing): void {
    const { level, best, hinted } = standing;
    const note = [
      ...best ? ["Best ", bold(grouped(best.score), THEME.accent)] : [],
      ...hinted ? [`${best ? "  " : ""}Hinted ${grouped(hinted.score)}`] : [],
    ];
    const inside = drawFrame(view, { title: level.name, note: note.length > 0 ? note : undefined });
    const about = linesOf(level.about?.slice(0, LONGEST_ABOUT) ?? "", inside.width - 2);
    const [picture, words] = inside.splitAtRow(-2 - Math.max(ABOUT_ROWS.least, about.length));
    const [description, facts] = words.splitAtRow(-2);
    const sample = this.#samples.get(level) ?? dealt(level, Random.fromSeed(1));
    this.#samples.set(level, sample);
    this.#boardView.draw(picture, sample, levelScene(sample, this.#seconds * STEPS_A_SECOND));
    about.forEach((line, y) =>
      description.line(y + description.height - about.length, line, { ink: THEME.muted, align: "centre" })
    );
    facts.line(0, level.goal ? bold(capitalized(goalText(level.goal)), THEME.accent) : countsOf(level), {
      align: "centre",
    });
    facts.line(1, termsOf(standing), { align: "centre" });
  }
}

/** For the end of a level's row in a list: its best score, which has a tilde if it was hinted, and a tick or a star. */
export function scoreNote({ best, hinted, isWon, isExpert }: Standing): Text {
  const isHinted = hinted && (!best || (hinted.isWon && !best.isWon));
  const shown = isHinted ? hinted : best;
  const mark = isExpert ? inked(" ★", THEME.accent) : inked(isWon ? " ✓" : "  ", THEME.green);
  return shown ? [`${isHinted ? "~" : ""}${grouped(shown.score)}`, mark] : "";
}

function linesOf(about: string, width: number): Text[] {
  const lines = wrapped(about, width);
  const rest = lines.splice(ABOUT_ROWS.most - 1).map(unstyled).join(" ");
  return rest ? [...lines, shortened(rest, width)] : lines;
}

function countsOf(level: Level): Text {
  const counts = dealtCounts(level);
  return PIECE_KINDS.filter((kind) => counts[kind] > 0).flatMap((kind) => [
    "  ",
    inked(
      kind === "block" || kind === "wall" ? counted(counts[kind], kind) : `${grouped(counts[kind])} ${kind}`,
      PAINTS[kind].light,
    ),
  ]).slice(1);
}

function termsOf({ level: { balls, power, expert }, isExpert }: Standing): Text {
  return [
    ...balls ? [counted(balls, "ball")] : [],
    ...power ? [inked(POWERS[power].name, THEME.green)] : [],
    ...expert ? [inked(`Expert ${grouped(expert)}${isExpert ? " ★" : ""}`, THEME.accent)] : [],
  ].flatMap((term) => ["  ", term]).slice(1);
}
