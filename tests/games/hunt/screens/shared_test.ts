import assert from "node:assert/strict";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import { playableWith } from "../../../../src/games/hunt/screens/play_screen.ts";
import { ownControls } from "../../../../src/play/controls.ts";
import { Playthrough } from "../../../../src/play/playthrough.ts";
import { Driver } from "../../../support/driver.ts";
import { onRoad } from "../story_support.ts";

const [ADA, BRAM] = [0, 1];
const MARKET = "market Stalls 1 0 1 6";

/** Ada's screen, in a game that Bram leads from elsewhere. */
function withBram(...lines: string[]) {
  return seenBy(ADA, lines);
}

function seenBy(own: number | undefined, lines: string[]) {
  const hunt = onRoad("hero Ada warrior", "hero Bram warrior", ...lines);
  const [driver, game] = [new Driver(), new Playthrough(HUNT_RULES, hunt)];
  const controls = { ...ownControls(game), isShared: true, mayAct: (seat: number) => seat === own };
  const screen = playableWith().screen(driver.app, controls);
  driver.app.push(screen);
  screen.begin?.();
  const lead = (steps = 1) => {
    for (let step = 0; step < steps; step++) {
      assert.equal(game.act(BRAM, { type: "move", direction: "east" }), undefined);
    }
    return driver.wait(5);
  };
  return { driver: driver.wait(0.1), game, lead };
}

Deno.test("a shared game begins with its world's introduction, until the party has set out", () => {
  withBram('intro "The well is dry."').driver.expect("The well is dry.");
  withBram('intro "The well is dry."', "deeds steps 3").driver.expectNo("The well is dry.");
});

Deno.test("each goes into a market by themselves, and it closes when somebody leads the party away", () => {
  const { lead } = withBram(MARKET);
  lead().expect("Stalls is open for trade. Enter goes in.").expectNo("Weapons").press("enter").expect("Weapons");
  lead().expectNo("Weapons");
});

Deno.test("a market that was passed while the player looked elsewhere stays shut", () => {
  const { driver, lead } = withBram(MARKET);
  driver.press("h");
  lead(2).press("escape").expect("Travel").expectNo("Weapons");
});

Deno.test("one Escape leaves a market that somebody else has opened again", () => {
  const { game, lead } = withBram(MARKET);
  const driver = lead().press("enter");
  game.act(BRAM, { type: "use" });
  driver.press("escape").expectNo("Weapons");
});

for (const key of ["i", "h", "m", "j", "k", "b", "t"]) {
  Deno.test(`a battle that somebody else begins closes what ${key} opened, and skips older news`, () => {
    const { driver, lead } = withBram('sign Post 1 0 "Mind the gnat."', 'boss Lair 2 0 Gnat 1 "" "It whines."');
    driver.press(key);
    lead(2).expect("It whines.").press("enter").wait(5).expect("Ada's turn");
  });
}

Deno.test("the spoils of one battle do not hide the next", () => {
  const { driver, game, lead } = withBram("boss First 1 0 Gnat 1", "boss Second 2 0 Gnat 1", "boss Last 9 0 Gnat 1");
  lead();
  while (game.state.battle) game.act(game.state.battle.turn, { type: "attack", target: 1 });
  driver.wait(10).expect("Go on");
  lead().expect("Ada's turn");
});

Deno.test("a battle leaves open a screen that is not the game's own", () => {
  const { driver, lead } = withBram("boss Lair 1 0 Gnat 1");
  driver.app.push({ draw: (view) => view.line(0, "TYPING"), commands: () => [] });
  lead().expect("TYPING");
});

Deno.test("a story stays for a player when the party walks on, and closes for a watcher", () => {
  const post = ['sign Post 1 0 "Mind the gnat."'];
  seenBy(ADA, post).lead(2).expect("Go on");
  const { lead } = seenBy(undefined, post);
  lead().expect("Go on");
  lead().expectNo("Go on");
});

Deno.test("a quick fight moves the hero of whoever asked for it, and no other", () => {
  const { driver, game } = withBram("monster Ox dragon health 900 damage 0", "battle", "foe Ox Ox");
  const moves: string[] = [];
  game.watch({ afterMove: ({ seat, action }) => moves.push(`${seat} ${action.type}`) });
  driver.wait(5).press("w").wait(10).expect("Bram is deciding");
  game.act(BRAM, { type: "guard" });
  driver.wait(10).expect("Bram is deciding");
  game.act(BRAM, { type: "guard" });
  driver.press("escape").wait(10).expect("Ada's turn");
  assert.deepEqual(moves, ["0 attack", "1 guard", "0 attack", "1 guard"]);
});
