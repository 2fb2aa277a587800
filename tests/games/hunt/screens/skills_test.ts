import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { hallOfFame } from "../../../../src/games/hunt/format/fame_file.ts";
import { GAME } from "../../../../src/games/hunt/whole_game.ts";
import { HUNT_RULES } from "../../../../src/games/hunt/rules/hunt_rules.ts";
import type { Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { offeredSkills } from "../../../../src/games/hunt/rules/training.ts";
import { playableWith } from "../../../../src/games/hunt/screens/play_screen.ts";
import { ownControls } from "../../../../src/play/controls.ts";
import { Playthrough } from "../../../../src/play/playthrough.ts";
import { startGame } from "../../../../src/play/start.ts";
import { Driver } from "../../../support/driver.ts";
import { fight, game, picture } from "../support.ts";

function playing(hunt: Hunt): Driver {
  const driver = new Driver();
  driver.app.push({ draw: (view) => view.line(0, "BELOW"), commands: () => [] });
  startGame(driver.app, playableWith(), hunt);
  return driver.wait(1);
}

const SKILLS = ["Mend", "Dazzle", "Embolden", "Deep Breath", "Hailstorm", "Rekindle", "Starfall", "Firestorm"];
const VETERANS = [
  "hero Bram sorcerer level 32",
  "hero Ada warrior level 32 health 50",
  `skills Bram ${SKILLS.map((name) => `"${name}"`).join(" ")}`,
  "spells Bram Ember Chill Spark Sunfall Glacier Thunderbolt Wildfire",
  'pack Bram "Marsh Balm" "Spring Water" "Smelling Salts"',
  "taught battle warning",
];

Deno.test("at 80x24 a veteran sees every choice, and outgrown spells fold away until they are asked for", () => {
  const hunt = fight(...VETERANS, "foe Dummy Dummy level 30");
  const driver = playing(hunt).expect(...SKILLS, "Attack", "Sunfall", "Wildfire", "Salts", "Guard", "Flee", "Give…");
  driver.expectNo("Ember").press("o").click("Ember").wait(3).expect("Ember hits Dummy");
});

Deno.test("a spell that was outgrown comes back when the mana reaches no further", () => {
  const hunt = fight("hero Bram sorcerer level 30 mana 12", "spells Bram Ember Sunfall", "foe Dummy Dummy");
  playing(hunt).expect("1 Ember").expectNo("Sunfall");
});

Deno.test("at 80x24 all that five monsters did since the last choice can be read", () => {
  const foes = [..."ABCDE"].map((letter) => `foe "Dummy ${letter}" Dummy level 3`);
  const driver = playing(fight(...VETERANS.toSpliced(1, 1), ...foes)).press("4").wait(20);
  const shown = driver.lines.join(" ").replace(/\s+/g, " ");
  for (const letter of "ABCDE") {
    assert.match(
      shown,
      new RegExp(`Wildfire hits Dummy ${letter}.*(Dummy ${letter} hits Bram|Bram evades Dummy ${letter})`),
    );
  }
  driver.expect(...SKILLS);
});

Deno.test("a skill that helps asks on whom, the neediest first, and a remedy can be given", () => {
  const healed = (...keys: string[]) => {
    const hunt = fight(...VETERANS, "foe Dummy Dummy");
    hunt.heroes[0].health--;
    playing(hunt).press(...keys).wait(3).expect("Ada's turn");
    return hunt.heroes[1].health;
  };
  assert.deepEqual([healed("z", "enter"), healed("u", "enter")], [
    50 + Math.ceil(249 * 0.45),
    50 + Math.ceil(249 * 0.7),
  ]);
});

Deno.test("a phase is shown over the picture, and a blow that would come back is marked", () => {
  const lines = ['phase Spiny Dummy below 100 thorns 50 text "It bristles."', "foe Dummy Dummy phase Spiny"];
  playing(fight("hero Ada warrior", ...lines)).expect(
    "Spiny: returns 50% of a weapon's damage.",
    /Ada takes \d+ back!/,
  );
});

Deno.test("skills are chosen by key or by click, one offer after another, and a stray Enter chooses none", () => {
  const hunt = game(picture("==="), "hero Ada warrior level 6", "hero Bram sorcerer");
  const [ada] = hunt.heroes;
  const first = offeredSkills(hunt, ada)[1];
  const driver = playing(hunt).expect("New skill!").press("k", "enter").expect("Ada chooses a skill", first.name);
  assert.deepEqual(ada.skills, []);
  driver.press("right", "enter");
  const second = offeredSkills(hunt, ada)[2];
  driver.click("3 Learn").expect("Ada's skills", "Ada chooses a skill at level 10.");
  assert.deepEqual(ada.skills, [first, second]);
});

Deno.test("a player with one seat chooses for that hero alone, in battle and among the skills", () => {
  const seated = (hunt: Hunt) => {
    const driver = new Driver();
    const playthrough = new Playthrough(HUNT_RULES, hunt);
    const screen = playableWith().screen(driver.app, { ...ownControls(playthrough), mayAct: (seat) => seat === 1 });
    driver.app.push(screen);
    screen.begin?.();
    return { driver: driver.wait(1), playthrough };
  };
  const party = ["hero Ada warrior level 2", "hero Bram sorcerer level 2"];
  const { driver, playthrough } = seated(fight(...party, "foe Dummy Dummy"));
  driver.expect("Ada is deciding…").expectNo("Attack").press("a", "enter");
  assert.equal(playthrough.moves, 0);
  playthrough.act(0, { type: "guard" });
  driver.wait(2).expect("Ada guards.", "Bram's turn", "Attack");
  seated(game(picture("==="), ...party)).driver.press("k").expect("Bram chooses").press("tab").expect("Ada's skills");
});

Deno.test("the bestiary names what has been met, and tells of phases once one is slain", () => {
  const driver = playing(game("hero Ada warrior", "met Wisp", 'met "Old Mandible" 1')).press("b");
  driver.expect(/2 of \d+/, "Fears lightning", "Slay one to learn more.").expectNo("Vesper");
  driver.click("Old Mandible").expect("1 slain", "Curled, below");
});

Deno.test("with one life a defeat ends the game, and the hall of fame leads to its replay", () => {
  const driver = playing(fight("hero Ada warrior health 1", "one-life", "difficulty hard", "foe Dummy Dummy level 60"));
  for (const _ of range(5)) if (!driver.shows("nobody rises")) driver.press("g").wait(5);
  driver.press("enter").wait(5).expect("Here lies Ada").expectNo("Walk on").press("enter").expect("BELOW");
  assert.deepEqual(hallOfFame(driver.storage).map(({ outcome }) => outcome), ["lost"]);
  GAME.open(driver.app, { playWorld: () => {} });
  driver.press("f").expect(/1\. +Ada lost An Adventure +hard, one life/).press("enter").expect("Take over");
});

Deno.test("the setup begins at the stakes of the command line, and can change them", () => {
  const driver = new Driver();
  GAME.open(driver.app, { playWorld: () => {}, options: { difficulty: "hard", oneLife: true } });
  driver.press("n").expect(/Difficulty.*Hard/, /One life.*on/).click("Hard").expect(/Difficulty.*Story/);
});

Deno.test("a market's frame looks at the goods in view, and not at the whole stock", () => {
  const stock = range(500).map((index) => `weapon Blade${index} damage ${index}`);
  const hunt = game(picture("==="), "market Stall 1 0", "hero Ada warrior", "taught market", ...stock);
  const driver = playing(hunt).press("right").wait(1).expect("Stall", "Weapons");
  let looks = 0;
  Object.defineProperty(hunt.land.table.goods.get("blade250")!, "level", { get: () => (looks++, 1) });
  driver.press("down", "down").expect("Stall");
  assert.equal(looks, 0);
});

Deno.test("on the land a healer's key shows while somebody is hurt", () => {
  const hunt = game(picture("==="), "hero Ada warrior health 50", "hero Bram sorcerer", "skills Bram Mend");
  playing(hunt).expect("c Heal").press("c").click("Bram: Mend on Ada").expect("Ada regains 10 health").wait(9).expectNo(
    "c Heal",
  );
});
