export const COLOUR_MODES = ["truecolor", "256", "16", "none"] as const;

export type ColourMode = typeof COLOUR_MODES[number];

/** What the terminal can show. */
export interface Look {
  readonly colours: ColourMode;
  readonly ascii: boolean;
}

/** Whether half-block pixels come through. Where they do not, whatever matters has to be drawn with letters. */
export function showsPixels(look: Look): boolean {
  return look.colours !== "none" && !look.ascii;
}

export function detectColours(variable: (name: string) => string | undefined): ColourMode {
  if (variable("NO_COLOR")) return "none";
  if (/^(truecolor|24bit)$/i.test(variable("COLORTERM") ?? "")) return "truecolor";
  return variable("TERM")?.endsWith("-256color") ? "256" : "16";
}
