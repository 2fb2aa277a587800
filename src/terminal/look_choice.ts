import type { Size } from "../base/geometry.ts";
import type { Answers } from "./answers.ts";
import type { ColourMode, Graphics, Look } from "./look.ts";

export type Environment = (name: string) => string | undefined;

/** What the user asks for. Whatever is left out is found by the program, as with "auto". */
export interface Wishes {
  readonly colours?: ColourMode | "auto";
  readonly graphics?: Graphics | "auto";
  readonly ascii?: boolean;
  readonly isRedGreen?: boolean;
  /** The output goes to no terminal, so colour has to be asked for. */
  readonly isPiped?: boolean;
}

/** All that a look is chosen from, the weightiest first. */
export interface Evidence {
  readonly options: Wishes;
  readonly variable: Environment;
  readonly settings: Wishes;
  readonly answers: Answers;
  readonly cell?: Size;
}

export interface Choice<T> {
  readonly value: T;
  /** To follow "because". */
  readonly reason: string;
}

/** SSH drops `COLORTERM`, but passes these on. */
const TRUE_COLOUR_TERMS = /^(xterm-(kitty|ghostty)|alacritty|foot|wezterm|ghostty|contour|rio)\b|-direct\d*$/;
const FIRST_TRUE_COLOUR_XTERM = 331;
const LEAST_SIXEL_COLOURS = 256;
const FORCED_COLOURS = new Map<string, ColourMode>([
  ["0", "none"],
  ["false", "none"],
  ["1", "16"],
  ["2", "256"],
  ["3", "truecolor"],
]);
/** That of a VT340, for images that are forced on a terminal that does not tell its own. */
const USUAL_CELL: Size = { width: 10, height: 20 };

export function chooseLook(evidence: Evidence): Look {
  const graphics = chooseGraphics(evidence).value;
  return {
    colours: chooseColours(evidence).value,
    ascii: chooseAscii(evidence).value,
    graphics,
    cell: sendsImages(graphics) ? evidence.cell ?? USUAL_CELL : undefined,
    hasPixelMouse: evidence.answers.isPixelMouseOn === true && evidence.cell !== undefined,
    isConsole: isConsole(evidence.variable),
    isRedGreen: evidence.settings.isRedGreen ?? false,
  };
}

export function sendsImages(graphics: Graphics | undefined): boolean {
  return graphics === "kitty" || graphics === "sixel";
}

export function isConsole(variable: Environment): boolean {
  return /^linux\b/.test(variable("TERM") ?? "");
}

/** It understands no escape sequence. */
export function isDumb(variable: Environment): boolean {
  return variable("TERM") === "dumb";
}

export function hasTrueColourName(variable: Environment): boolean {
  return TRUE_COLOUR_TERMS.test(variable("TERM") ?? "");
}

/** Variables are inherited by windows that are opened from a multiplexer, so an answer overrules them. */
export function multiplexerOf({ variable, answers: { family, name } }: Evidence): string | undefined {
  if (family === "tmux" || family === "GNU screen") return family;
  if (family || name) return name?.startsWith("tmux") ? "tmux" : undefined;
  const term = variable("TERM") ?? "";
  if (variable("STY")) return "GNU screen";
  if (variable("TMUX") || term.startsWith("tmux")) return "tmux";
  return term.startsWith("screen") ? "GNU screen" : undefined;
}

export function chooseColours(evidence: Evidence): Choice<ColourMode> {
  return wishedColours(evidence) ?? foundColours(evidence);
}

function wishedColours({ options, variable, settings }: Evidence): Choice<ColourMode> | undefined {
  const forced = FORCED_COLOURS.get(variable("FORCE_COLOR") ?? "");
  if (options.colours && options.colours !== "auto") return because(options.colours, "--color says so");
  if (variable("NO_COLOR")) return because("none", "NO_COLOR is set");
  if (forced) return because(forced, `FORCE_COLOR is ${variable("FORCE_COLOR")}`);
  if (options.isPiped && !variable("FORCE_COLOR")) return because("none", "the output is no terminal");
  const { colours = "auto" } = options.colours ? options : settings;
  return colours === "auto" ? undefined : because(colours, "the settings say so");
}

function foundColours(evidence: Evidence): Choice<ColourMode> {
  const { variable, answers: { hasTrueColour, family } } = evidence;
  const [term = "", multiplexer] = [variable("TERM"), multiplexerOf(evidence)];
  const xterm = Number(/^XTerm\((\d+)/.exec(variable("XTERM_VERSION") ?? "")?.[1]);
  if (isDumb(variable)) return because("none", "TERM is dumb");
  if (isConsole(variable)) return because("16", "this is the Linux console");
  if (multiplexer === "GNU screen") {
    const has256 = variable("COLORTERM") || term.includes("-256color");
    return has256 ? because("256", "GNU screen garbles true colour") : because("16", `TERM is ${term}`);
  }
  if (hasTrueColour) return because("truecolor", "the terminal confirmed it");
  if (family === "VTE" || family === "PuTTY") return because("truecolor", `the terminal answers as ${family}`);
  if (/^(truecolor|24bit)$/i.test(variable("COLORTERM") ?? "")) return because("truecolor", "COLORTERM says so");
  if (hasTrueColourName(variable)) return because("truecolor", `TERM is ${term}`);
  if (multiplexer) return because("256", "this is tmux, and COLORTERM does not promise more");
  if (term.startsWith("xterm") && xterm >= FIRST_TRUE_COLOUR_XTERM) return because("truecolor", "this is a late xterm");
  if (term.includes("-256color")) return because("256", `TERM is ${term}`);
  return because("16", "nothing promises more");
}

export function chooseAscii({ options, variable }: Evidence): Choice<boolean> {
  if (options.ascii) return because(true, "--ascii says so");
  const locale = variable("LC_ALL") ?? variable("LC_CTYPE") ?? variable("LANG") ?? "C";
  if (/utf-?8/i.test(locale)) return because(false, `the locale is ${locale}`);
  if (locale.includes(".")) return because(true, `the locale is ${locale}`);
  // These two go by the locale themselves, and replace every other character.
  if (variable("TMUX") || variable("STY")) {
    return because(true, `a multiplexer drops the rest under the locale ${locale}`);
  }
  return because(false, "most terminals take it, and the locale names no other");
}

export function chooseGraphics(evidence: Evidence): Choice<Graphics> {
  const { options, settings, answers, cell } = evidence;
  const [colours, multiplexer] = [chooseColours(evidence).value, multiplexerOf(evidence)];
  if (colours === "none") return because("blocks", "there is no colour");
  if (chooseAscii(evidence).value) return because("blocks", "only ASCII is sent");
  const wish = options.graphics ?? (options.isPiped ? undefined : settings.graphics) ?? "auto";
  if (wish !== "auto") return because(wish, options.graphics ? "--graphics says so" : "the settings say so");
  if (multiplexer) return because("blocks", `images may not get through ${multiplexer}`);
  const hasSixel = answers.hasSixel && (answers.sixelColours ?? Infinity) >= LEAST_SIXEL_COLOURS;
  const protocol = answers.hasKittyImages ? "kitty" : hasSixel ? "sixel" : undefined;
  const hasFewColours = colours !== "truecolor" && wishedColours(evidence) !== undefined;
  if (hasFewColours) return because("blocks", `only ${colours} colours are wanted`);
  if (protocol && cell) return because(protocol, "the terminal answered that it has them");
  if (answers.family === "VTE") return because("sextants", "VTE draws them itself");
  if (protocol) return because("blocks", "the terminal has images, but did not tell the size of a cell");
  return because(
    "blocks",
    answers.hasSixel ? "its sixel images have too few colours" : "the terminal offered no images",
  );
}

function because<T>(value: T, reason: string): Choice<T> {
  return { value, reason };
}
