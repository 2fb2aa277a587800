/** What a terminal sends back for each question that it answers. */
export type Replies = Readonly<Record<string, string>>;

export const QUESTIONS = {
  name: "\x1b[>q",
  number: "\x1b[>c",
  features: "\x1b[c",
  style: "\x1bP$qm\x1b\\",
  kitty: "a=q",
  window: "\x1b[14t",
  cell: "\x1b[16t",
  sixelColours: "\x1b[?1;1;0S",
  sixelSize: "\x1b[?2;1;0S",
  pixelMouse: "\x1b[?1016$p",
  alt: "\x1b[?1036$p",
  cursor: "\x1b[6n",
  status: "\x1b[5n",
} as const;

const Q = QUESTIONS;

const XTERM = {
  [Q.name]: "\x1bP>|XTerm(379)\x1b\\",
  [Q.number]: "\x1b[>41;379;0c",
  [Q.features]: "\x1b[?64;1;2;6;9;15;16;17;18;21;22;28c",
  [Q.style]: "\x1bP1$r0;48:2::1:2:3m\x1b\\",
  [Q.pixelMouse]: "\x1b[?1016;2$y",
  [Q.alt]: "\x1b[?1036;2$y",
};

/** The answers of real terminals at 80x24. */
export const RECORDED = {
  kitty: {
    [Q.name]: "\x1bP>|kitty(0.26.5)\x1b\\",
    [Q.number]: "\x1b[>1;4000;26c",
    [Q.features]: "\x1b[?62;c",
    [Q.style]: "\x1bP1$r48:2:1:2:3m\x1b\\",
    [Q.kitty]: "\x1b_Gi=31;OK\x1b\\",
    [Q.window]: "\x1b[4;432;720t",
    [Q.cell]: "\x1b[6;18;9t",
    [Q.pixelMouse]: "\x1b[?1016;2$y",
  },
  xterm: XTERM,
  sixel: {
    ...XTERM,
    [Q.number]: "\x1b[>19;379;0c",
    [Q.features]: "\x1b[?63;1;2;4;6;9;15;16;22;28c",
    [Q.sixelColours]: "\x1b[?1;0;1024S",
    [Q.sixelSize]: "\x1b[?2;0;720;456S",
  },
  vte: {
    [Q.number]: "\x1b[>65;7006;1c",
    [Q.features]: "\x1b[?65;1;9c",
    [Q.style]: "\x1bP0$r\x1b\\",
    [Q.window]: "\x1b[4;432;720t",
    [Q.pixelMouse]: "\x1b[?1016;0$y",
  },
  putty: { [Q.number]: "\x1b[>0;136;0c", [Q.features]: "\x1b[?6c", [Q.window]: "\x1b[4;434;722t" },
  screen: { [Q.number]: "\x1b[>83;40900;0c", [Q.features]: "\x1b[?1;2c" },
  tmux: { [Q.name]: "\x1bP>|tmux 3.3a\x1b\\", [Q.number]: "\x1b[>84;0;0c", [Q.features]: "\x1b[?1;2c" },
} satisfies Record<string, Replies>;

/** The replies to some output, in the order of its questions. */
export function replyTo(output: string, replies: Replies): string {
  return Object.keys(replies).filter((question) => output.includes(question))
    .sort((a, b) => output.indexOf(a) - output.indexOf(b)).map((question) => replies[question]).join("");
}
