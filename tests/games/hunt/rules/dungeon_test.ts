import assert from "node:assert/strict";
import { range } from "../../../../src/base/numbers.ts";
import { tileAt, visibleAt } from "../../../../src/games/hunt/rules/ground.ts";
import { HURT, Journey, MARKET_STEPS } from "../../../../src/games/hunt/rules/journey.ts";
import { mapOf } from "../../../../src/games/hunt/rules/positions.ts";
import { isSo } from "../../../../src/games/hunt/rules/requirements.ts";
import { isSeen } from "../../../../src/games/hunt/rules/sight.ts";
import type { Hunt } from "../../../../src/games/hunt/rules/state.ts";
import { marketHere } from "../../../../src/games/hunt/rules/trade.ts";
import { flee, go, inWorld, onRoad, reloaded, ROAD, room, said, sentences, use, win } from "../story_support.ts";
import { act, only, picture, reasonOf, travel, walk } from "../support.ts";

const CELLAR = [ROAD, "door Down 1 0 Up", room("Cellar light 1", "======", "======"), "door Up 0 0"];
const refused = (hunt: Hunt, steps: string) => reasonOf(() => go(hunt, steps));

Deno.test("a door leads to its place, and one without a place leads back, also after a save", () => {
  const hunt = inWorld(...CELLAR);
  assert.equal(sentences(go(hunt, "e")).at(-1), "You are in Cellar.");
  assert.deepEqual(hunt.position, { x: 0, y: 0, map: "Cellar" });
  go(hunt, "e");
  const loaded = reloaded(hunt);
  assert.deepEqual([loaded.position, loaded.seen], [hunt.position, hunt.seen]);
  go(loaded, "w");
  assert.deepEqual(loaded.position, { x: 1, y: 0 });
  use(loaded);
  assert.equal(mapOf(loaded.land, loaded.position).name, "Cellar");
});

Deno.test("a map's light is how far the party sees", () => {
  const hunt = inWorld(...CELLAR);
  go(hunt, "e");
  assert.deepEqual([1, 2].map((x) => isSeen(hunt, { x, y: 1, map: "Cellar" })), [true, false]);
});

Deno.test("a door whose conditions fail is shut if it has a text, and else is not there, like any other place", () => {
  assert.equal(refused(onRoad("sign Far 9 0", "door D 1 0 Far Barred. if x"), "e"), "D: Barred.");
  const hunt = onRoad("sign Far 9 0", "door D 1 0 Far if x", "chest C 2 0 5 if x", "market M 3 0 if x");
  assert.deepEqual([sentences(go(hunt, "eee")).filter((each) => !each.startsWith("You see Far")), marketHere(hunt)], [
    [],
    undefined,
  ]);
});

Deno.test("a lever opens bars while it is pulled, and an effect opens them for good", () => {
  const hunt = onRoad("lever L 1 0 Clank.", "bars B 2 0 if L");
  assert.deepEqual(sentences(go(hunt, "e")), ["You pull L. Clank.", "The way is open at B."]);
  assert.deepEqual(sentences(go(hunt, "ew")), ["You put back L. Clank.", "The way is shut at B."]);
  assert.equal(refused(hunt, "e"), "B: there is no way through.");
  const forced = onRoad("lever L 1 0 open B G", "bars B 2 0", "gate G 3 0");
  go(forced, "eweee");
  assert.equal(forced.position.x, 3);
  assert.match(refused(onRoad("bars B 1 0"), "e"), /no way through/);
});

Deno.test("an effect opens a way once, and opens nothing that is no way", () => {
  const hunt = onRoad("lever L 1 0 open G Box Nothing", "gate G 5 0", "chest Box 7 0");
  assert.deepEqual(only("way-opened", go(hunt, "ewe")).map(({ place }) => place.name), ["G"]);
});

Deno.test("an effect puts a lever back, and travel passes over one without pulling it", () => {
  const hunt = onRoad("lever A 1 0", "lever B 2 0 clear A");
  go(hunt, "ee");
  assert.deepEqual([isSo(hunt, "a"), isSo(hunt, "b")], [false, true]);
  travel(hunt, { x: 0, y: 0 });
  assert.equal(isSo(hunt, "a"), false);
  travel(hunt, { x: 1, y: 0 });
  assert.equal(isSo(hunt, "a"), true);
});

Deno.test("a trap hurts each time, shows once it is known, and travel then goes round it", () => {
  const hunt = inWorld(picture("===", "==="), "trap T 1 0");
  const [ada] = hunt.heroes;
  const [full, damage] = [ada.health, Math.ceil(ada.health / 5)];
  assert.equal(visibleAt(hunt, { x: 1, y: 0 }), undefined);
  go(hunt, "eew");
  use(hunt);
  go(hunt, "w");
  assert.equal(visibleAt(hunt, { x: 1, y: 0 })?.name, "T");
  travel(hunt, { x: 2, y: 0 });
  assert.equal(ada.health, full - 2 * damage);
});

Deno.test("a step beside a trap notices it about half of the time, and a step further off never", () => {
  const noticed = (x: number) =>
    range(40).filter((seed) =>
      only(
        "trap-noticed",
        go(onRoad(`trap T ${x} 0`, `random ${seed + 1}234567 ${seed}7654321 ${seed}111 99${seed}`), "e"),
      ).length > 0
    ).length;
  assert.ok(Math.abs(noticed(2) - 20) < 12);
  assert.equal(noticed(3), 0);
});

Deno.test("a secret passes for its wall, is felt from beside it, and is found by a step and not by travel", () => {
  const hunt = inWorld(picture("==~="), "secret S 2 0 Hollow. reward 4");
  assert.deepEqual(sentences(go(hunt, "e"))[0], "Something is odd about the square to the east.");
  assert.equal(travel(hunt, { x: 3, y: 0 }).halt.why, "no-way");
  assert.deepEqual([said(go(hunt, "ewew")), hunt.gold], [["Hollow."], 104]);
  assert.equal(travel(hunt, { x: 3, y: 0 }).halt.why, "arrived");
});

Deno.test("a trigger happens once inside its rectangle, or at each entering", () => {
  const told = (fields: string, steps: string) => said(go(onRoad(`trigger T 2 0 Boo width 2 ${fields}`), steps)).length;
  assert.deepEqual(
    [told("", "e"), told("", "eeeewww"), told("happens always", "eee"), told("happens always", "eeeew")],
    [0, 1, 1, 2],
  );
  assert.equal(told("if x", "eee"), 0);
});

Deno.test("an ambush comes again until it is won, and travel keeps clear of a trigger that turns the party back", () => {
  const hunt = onRoad("trigger T 1 0 Boo fight Gnat set won");
  walk(hunt, "east");
  flee(hunt);
  assert.deepEqual([only("battle-began", go(hunt, "ewe")).length, [...hunt.flags]], [1, ["won"]]);
  const guarded = onRoad("start Home 0 0", "trigger T 2 0 Back! go Home happens always");
  assert.deepEqual([1, 2].map(() => travel(guarded, { x: 4, y: 0 }).halt.why), ["event", "no-way"]);
});

Deno.test("a patrol walks to and fro, round a rectangle, or as far as the walls allow", () => {
  const beat = (fields: string) =>
    inWorld(picture("====~", "====="), `patrol P 1 0 Gnat ${fields}`).land.patrols[0].beat.map(({ x, y }) => `${x}${y}`)
      .join(" ");
  assert.deepEqual(["", "across 2", "across 9", "across -1 down 1"].map(beat), [
    "10",
    "10 20 30 20",
    "10 20 30 20",
    "10 00 01 11",
  ]);
});

Deno.test("a patrol attacks within one step, is passed at two, and stays beaten", () => {
  const yard = picture("=====", "=====", "=====");
  const battles = (steps: string) =>
    only("battle-began", go(inWorld(yard, "start s 0 0", "patrol P 2 0 Gnat"), steps)).length;
  assert.deepEqual([battles("e"), battles("sseeee"), battles("eeeeww")], [1, 0, 1]);
});

Deno.test("a party that has fled from a patrol can get away, and travel stops before one", () => {
  const hunt = onRoad("position 4 0", "patrol P 5 0 Gnat across -2 reward 3");
  assert.equal(only("caught", walk(hunt, "west")).length, 0);
  const far = onRoad("patrol P 5 0 Gnat reward 3");
  assert.deepEqual([travel(far, { x: 9, y: 0 }).halt.why, far.position.x], ["patrol", 3]);
  walk(far, "east");
  const loaded = reloaded(far);
  win(loaded);
  assert.ok(isSo(loaded, "p"));
});

Deno.test("a change turns one tile of a region and a patch all of its rectangle, while they hold", () => {
  const hunt = inWorld(
    picture("==~.~~~"),
    "lever L 1 0",
    "region R 2 0 3 1",
    "change R water road if L",
    "patch P 6 0 rocks if L",
  );
  const words = () => range(7).map((x) => tileAt(hunt, { x, y: 0 }).word).slice(2).join(" ");
  assert.equal(travel(hunt, { x: 2, y: 0 }).halt.why, "no-way");
  assert.equal(only("land-changed", go(hunt, "e")).length, 1);
  assert.equal(words(), "road grass road water rocks");
  assert.equal(travel(hunt, { x: 2, y: 0 }).halt.why, "arrived");
  assert.equal(tileAt(reloaded(hunt), { x: 2, y: 0 }).word, "road");
  go(hunt, "w");
  assert.equal(words(), "water grass water water water");
});

Deno.test("travel takes only doors that the party knows, and crosses no unseen ground indoors", () => {
  const hunt = inWorld(...CELLAR);
  const [near, far] = [{ x: 1, y: 1, map: "Cellar" }, { x: 5, y: 1, map: "Cellar" }];
  assert.equal(travel(hunt, near).halt.why, "no-way");
  assert.deepEqual([travel(hunt, { x: 1, y: 0 }).halt.why, hunt.position.map], ["arrived", "Cellar"]);
  assert.equal(travel(hunt, far).halt.why, "no-way");
  assert.deepEqual([travel(hunt).halt.why, hunt.position.map], ["explored", "Cellar"]);
  assert.deepEqual([travel(hunt, { x: 4, y: 0 }).halt.why, hunt.position], ["arrived", { x: 4, y: 0 }]);
  assert.deepEqual([travel(hunt, far).halt.why, hunt.position], ["arrived", far]);
});

Deno.test("travel from a door goes through it where that is the way", () => {
  const hunt = inWorld(...CELLAR);
  go(hunt, "e");
  const { events, halt } = travel(hunt, { x: 3, y: 0 });
  assert.deepEqual([halt.why, only("moved", events).length], ["arrived", 2]);
});

Deno.test("a party that is shut in may withdraw to the start, and return", () => {
  let hunt = inWorld(picture("==~=="), "trap Pit 1 0 go Floor", "sign Floor 3 0");
  const withdraw = () => (act(hunt, { type: "withdraw" }), hunt.position.x);
  assert.match(reasonOf(withdraw), /not shut in/);
  go(hunt, "ee");
  assert.equal(withdraw(), 0);
  hunt = reloaded(hunt);
  assert.equal(withdraw(), 4);
});

Deno.test("the onward journey stops once before it leaves a camp behind with a hero hurt", () => {
  const halts = (health: number) => {
    const hunt = inWorld(picture("=".repeat(12), "=".repeat(12)), `hero Ada warrior health ${health}`, "camp Inn 2 1");
    return range(2).map(() => {
      const journey = new Journey(hunt, { x: 11, y: 0 }, { isHeedful: true });
      for (let step; (step = journey.nextStep());) journey.notice(act(hunt, step));
      return `${journey.halt?.why} ${hunt.position.x}`;
    });
  };
  const least = Math.ceil(onRoad().heroes[0].health * HURT);
  assert.deepEqual([halts(least - 1), halts(least)[0]], [["camp 5", "arrived 11"], "arrived 11"]);
});

Deno.test("a trap says its own words or the usual ones, and tells of no harm to a hero with one point left", () => {
  assert.deepEqual(["", "Snap!"].map((text) => said(go(onRoad(`trap T 1 0 ${text}`), "e"))), [["It is a trap!"], [
    "Snap!",
  ]]);
  assert.deepEqual(only("harmed", go(onRoad("hero Ada warrior health 1", "trap T 1 0"), "e")), []);
});

Deno.test("a chest is emptied once, and an effect that is told once does not come again", () => {
  const hunt = onRoad("chest C 1 0 5", "sign S 2 0 Hello reward 7 once");
  go(hunt, "eewe");
  assert.equal(hunt.gold, 112);
});

Deno.test("a market that begins a battle or carries the party off does not open", () => {
  const opened = (effect: string) =>
    only("market-opened", walk(onRoad("sign Far 9 0", "market M 1 0", `say M Hi ${effect}`), "east"));
  assert.deepEqual(["", "fight Gnat", "go Far"].map((effect) => opened(effect).length), [1, 0, 0]);
});

Deno.test("bars are heard only on the party's own map, and not once they are open for good", () => {
  const lever = "lever L 1 0";
  assert.deepEqual(only("way-opened", go(onRoad(lever, room("Cellar", "=="), "bars B 1 0 if L"), "e")), []);
  assert.equal(only("way-opened", go(onRoad(`${lever} open B`, "bars B 5 0"), "e")).length, 1);
});

Deno.test("a step onto a trigger that carries the party off sets off nothing that lies under it", () => {
  const hunt = onRoad("sign Far 9 0", "start s 3 0", "trigger T 1 0 width 2 go Far", "chest C 2 0 5");
  go(hunt, "w");
  assert.deepEqual([hunt.position.x, hunt.gold], [9, 100]);
});

Deno.test("a heedful journey stops once, at its nearest to a market that the party has not visited", () => {
  const haltsOn = (...lines: string[]) => {
    const hunt = inWorld(picture(...range(MARKET_STEPS + 2).map(() => "=".repeat(9))), ...lines);
    const halts: string[] = [];
    while (hunt.position.x < 8) {
      const journey = new Journey(hunt, { x: 8, y: 0 }, { heedsMarkets: true });
      for (let step; (step = journey.nextStep());) journey.notice(act(hunt, step));
      halts.push(`${journey.halt?.why} ${hunt.position.x}`);
    }
    return halts.join();
  };
  assert.deepEqual([haltsOn(`market M 4 ${MARKET_STEPS}`), haltsOn(`market M 4 ${MARKET_STEPS + 1}`)], [
    "market 4,arrived 8",
    "arrived 8",
  ]);
  assert.deepEqual(
    [haltsOn("camp C 4 1"), haltsOn("market M 4 1 if x"), haltsOn("market M 4 1", "done 4 1")],
    Array(3).fill("arrived 8"),
  );
});
