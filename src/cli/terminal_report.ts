import type { Abilities } from "../terminal/abilities.ts";
import type { ColourMode, Graphics } from "../terminal/look.ts";
import {
  chooseAscii,
  chooseColours,
  chooseGraphics,
  type Evidence,
  isConsole,
  sendsImages,
} from "../terminal/look_choice.ts";
import type { Page } from "../ui/page.ts";
import { drawTestCard, TEST_CARD } from "../ui/widgets/test_card.ts";

const COLOUR_NAMES: Readonly<Record<ColourMode, string>> = {
  truecolor: "true colour",
  256: "256",
  16: "16",
  none: "none",
};

const GRAPHICS_NAMES: Readonly<Record<Graphics, string>> = {
  kitty: "kitty images",
  sixel: "sixel images",
  sextants: "sextants",
  blocks: "half blocks",
};

/** What `quartet terminal` prints. */
export function reportTerminal(page: Page, { evidence, due }: Abilities): void {
  const [colours, graphics, ascii] = [chooseColours(evidence), chooseGraphics(evidence), chooseAscii(evidence)];
  const { cell } = evidence;
  const rows = [
    ["Terminal", nameOf(evidence, due !== "name")],
    ["Colours", `${COLOUR_NAMES[colours.value]}, because ${colours.reason}`],
    ["Graphics", `${GRAPHICS_NAMES[graphics.value]}, because ${graphics.reason}`],
    ["Text", `${ascii.value ? "ASCII" : "Unicode"}, because ${ascii.reason}`],
    ["Cell", cell ? `${cell.width} x ${cell.height} pixels` : "of a size that the terminal did not tell"],
    ["Mouse", mouseOf(evidence, graphics.value)],
  ];
  page.say(...rows.map(([label, finding]) => `${label}:`.padEnd(10) + finding), "");
  page.picture(Math.min(page.width, TEST_CARD.width), TEST_CARD.height, drawTestCard);
  page.say(
    "",
    "The bars should be smooth, the ball round, and the frame closed.",
    "If not, try --color, --graphics or --ascii, or the launcher's Settings.",
  );
}

function nameOf({ variable, options, answers: { name, family, level } }: Evidence, wasAsked: boolean): string {
  const term = `TERM is ${variable("TERM") ?? "not set"}`;
  if (options.isPiped) return `not asked, because the output is no terminal; ${term}`;
  if (isConsole(variable)) return `the Linux console, which is asked nothing; ${term}`;
  if (!wasAsked) return `not asked, because the keyboard is not this command's to read; ${term}`;
  return `${name ?? family ?? (level === undefined ? "gave no answer" : "gave no name")}; ${term}`;
}

function mouseOf({ answers, cell }: Evidence, graphics: Graphics): string {
  if (answers.isPixelMouseOn === undefined) return "by the cell, because the terminal offered no pixel mouse";
  if (!sendsImages(graphics)) return "by the cell, because the pixel mouse is used only with images";
  return cell ? "by the pixel, because the terminal has that mode" : "by the cell, because a cell's size is unknown";
}
