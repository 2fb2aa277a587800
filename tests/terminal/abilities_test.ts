import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Abilities } from "../../src/terminal/abilities.ts";
import { InputParser } from "../../src/terminal/input_parser.ts";
import type { Wishes } from "../../src/terminal/look_choice.ts";
import { QUESTIONS, RECORDED, type Replies, replyTo } from "../support/recorded_terminals.ts";

type Variables = Record<string, string>;

function abilitiesOf(variables: Variables, options?: Wishes) {
  return new Abilities((name) => ({ LANG: "C.UTF-8", ...variables } as Variables)[name], options);
}

/** Asks until nothing is left to ask, and gives all that was sent. */
function converse(abilities: Abilities, replies: Replies, size = { width: 80, height: 24 }) {
  let sent = "";
  for (let questions; (questions = abilities.ask(0)); sent += questions) {
    for (const event of new InputParser().feed(new TextEncoder().encode(replyTo(questions, replies)))) {
      if (event.type === "answer") abilities.hear(event.answers, size);
    }
  }
  return sent;
}

function found(replies: Replies, variables: Variables = { TERM: "xterm" }, options?: Wishes, settings: Wishes = {}) {
  const abilities = abilitiesOf(variables, options);
  abilities.prefer(settings);
  converse(abilities, replies);
  const { colours, graphics, cell } = abilities.look;
  return [colours, graphics, ...cell ? [`${cell.width}x${cell.height}`] : []].join(" ");
}

Deno.test("each real terminal gets its best picture from its answers alone", () => {
  assert.deepEqual(Object.entries(RECORDED).map(([name, replies]) => `${name}: ${found(replies)}`), [
    "kitty: truecolor kitty 9x18",
    "xterm: truecolor blocks",
    "sixel: truecolor sixel 9x19",
    "vte: truecolor sextants",
    "putty: truecolor blocks",
    "screen: 16 blocks",
    "tmux: 256 blocks",
  ]);
});

Deno.test("a silent terminal is known by its TERM", () => {
  for (const TERM of ["xterm-kitty", "xterm-ghostty", "alacritty", "foot-extra", "wezterm", "st-direct"]) {
    assert.equal(found({}, { TERM }), "truecolor blocks", TERM);
  }
  assert.equal(found({}, { TERM: "xterm", XTERM_VERSION: "XTerm(390)" }), "truecolor blocks");
  assert.equal(found({}, { TERM: "xterm", COLORTERM: "24bit" }), "truecolor blocks");
  assert.equal(found({}, { TERM: "rxvt-unicode-256color" }), "256 blocks");
  assert.equal(found({}, { TERM: "linux", COLORTERM: "truecolor" }), "16 blocks");
  assert.equal(found({}, { TERM: "football" }), "16 blocks");
});

Deno.test("GNU screen never gets true colour, but a window opened from it does", () => {
  const inherited = { TERM: "xterm-256color", COLORTERM: "truecolor" };
  assert.equal(found({}, { ...inherited, STY: "7.pts" }), "256 blocks");
  assert.equal(found(RECORDED.screen, inherited), "256 blocks");
  assert.equal(found(RECORDED.kitty, { ...inherited, STY: "7.pts" }), "truecolor kitty 9x18");
});

Deno.test("a tmux that has sixel gets it only when asked, since the terminal around it may have none", () => {
  const tmux = { ...RECORDED.tmux, [QUESTIONS.features]: "\x1b[?1;2;4c", [QUESTIONS.cell]: "\x1b[6;16;8t" };
  assert.equal(found(tmux), "256 blocks");
  assert.equal(found(tmux, {}, { graphics: "sixel" }), "256 sixel 8x16");
});

Deno.test("a terminal that would print a question is not asked it", () => {
  for (const replies of [RECORDED.putty, RECORDED.screen, RECORDED.tmux, {}]) {
    const sent = converse(abilitiesOf({ TERM: "xterm" }), replies);
    assert.ok(sent !== "" && !["\x1bP", "\x1b_", "$p"].some((part) => sent.includes(part)));
  }
  for (const TERM of ["linux", "dumb"]) assert.equal(converse(abilitiesOf({ TERM }), {}), "");
});

Deno.test("options win, then NO_COLOR and FORCE_COLOR, then the settings, then the answers", () => {
  const { kitty } = RECORDED;
  const settings = { colours: "16", graphics: "sextants" } as const;
  assert.equal(found(kitty, { NO_COLOR: "1" }, { colours: "256" }), "256 blocks");
  assert.equal(found(kitty, { NO_COLOR: "1", FORCE_COLOR: "3" }, { graphics: "kitty" }, settings), "none blocks");
  assert.equal(found(kitty, { FORCE_COLOR: "2" }, {}, settings), "256 sextants");
  assert.equal(found(kitty, {}, {}, settings), "16 sextants");
  assert.equal(found(kitty, {}, { colours: "auto", graphics: "auto" }, settings), "truecolor kitty 9x18");
  assert.equal(found(kitty, {}, { ascii: true }), "truecolor blocks");
  assert.equal(found({}, {}, { graphics: "sixel" }), "16 sixel 10x20");
});

Deno.test("a pipe gets no colour unless it is asked for", () => {
  const variables = { COLORTERM: "truecolor" };
  assert.equal(found({}, variables, { isPiped: true }, { colours: "256", graphics: "kitty" }), "none blocks");
  assert.equal(found({}, { ...variables, FORCE_COLOR: "yes" }, { isPiped: true }), "truecolor blocks");
});

Deno.test("a locale that is not UTF-8 gets ASCII, and so does C under tmux or GNU screen", () => {
  const isAscii = (variables: Variables) => abilitiesOf(variables).look.ascii;
  const locales = ["en_US.ISO-8859-1", "de_DE.utf8@euro", "C.UTF-8", "C"];
  assert.deepEqual(locales.map((LANG) => isAscii({ LANG })), [true, false, false, false]);
  assert.deepEqual(locales.map((LANG) => isAscii({ LANG, TMUX: "/t,1,0" })), [true, false, false, true]);
  assert.ok(isAscii({ LC_ALL: "POSIX", STY: "7.pts" }));
});

Deno.test("a window past xterm's limit is measured with an image, and a new font is noticed", () => {
  const abilities = abilitiesOf({});
  const large = { ...RECORDED.sixel, [QUESTIONS.sixelSize]: "\x1b[?2;0;1000;912S", [QUESTIONS.cursor]: "\x1b[43;101R" };
  converse(abilities, large, { width: 160, height: 48 });
  assert.deepEqual(abilities.look.cell, { width: 9, height: 19 });
  abilities.resized();
  converse(abilities, { ...large, [QUESTIONS.sixelSize]: "\x1b[?2;0;960;600S" });
  assert.deepEqual(abilities.look.cell, { width: 12, height: 25 });
});

Deno.test("strange answers give half blocks", () => {
  const { cell, window, kitty, sixelColours } = QUESTIONS;
  for (const size of ["0;0", "99999999999999999999;1", "1;5000"]) {
    assert.equal(
      found({ ...RECORDED.kitty, [cell]: `\x1b[6;${size}t`, [window]: `\x1b[4;${size}t` }),
      "truecolor blocks",
    );
  }
  assert.equal(found({ ...RECORDED.kitty, [kitty]: "\x1b_Gi=31;ENOTSUPPORTED\x1b\\" }), "truecolor blocks");
  assert.equal(found({ ...RECORDED.sixel, [sixelColours]: "\x1b[?1;0;16S" }), "truecolor blocks");
});

Deno.test("whatever the answers, the questions end, and images come with a cell of a likely size", () => {
  const known = Object.values(RECORDED).flatMap((replies) => Object.values(replies));
  const number = fc.constantFrom(0, 1, 2, 9, 456, 1000, 99999);
  const sizes = fc.tuple(fc.constantFrom("4;_t", "6;_t", "?2;0;_S", "_R"), number, number)
    .map(([form, a, b]) => `\x1b[${form.replace("_", `${a};${b}`)}`);
  const reply = fc.array(fc.oneof(fc.constantFrom(...known), sizes), { maxLength: 3 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...Object.values(QUESTIONS)), reply), (changes) => {
      assert.match(found({ ...RECORDED.sixel, ...changes }), /(blocks|sextants| [1-9]\d?x[1-9]\d{0,2})$/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
