import { ACTION_TYPES, COLONY_RULES, type ColonyAction, PLAYER } from "../../../src/games/builder/rules/actions.ts";
import type { ColonyEvent } from "../../../src/games/builder/rules/events.ts";
import type { Colony } from "../../../src/games/builder/rules/state.ts";
import type { Playthrough } from "../../../src/play/playthrough.ts";
import "../../support/world_kinds.ts";

const STEPS_BETWEEN_LOOKS = 200;

/**
 * Plays to the end, and looks at the game every two seconds. A plan is a word and its places, such as
 * "road 3,4 4,4 miner 2,2", bought in order as soon as each can be. A wall that was bought is rebuilt when it falls.
 */
export function follow(game: Playthrough<Colony, ColonyAction, ColonyEvent>, plan: string): Readonly<Colony> {
  const [wanted, walls]: ColonyAction[][] = [[], []];
  let type: ColonyAction["type"] = "miner";
  for (const word of plan.split(" ").filter(Boolean)) {
    const [x, y] = word.split(",").map(Number);
    if (y === undefined) type = ACTION_TYPES.find((each) => each === word)!;
    else wanted.push({ type, x, y });
  }
  while (!COLONY_RULES.isOver(game.state as Colony)) {
    for (const wall of walls) if (!game.state.actorAt(wall.x, wall.y)) game.act(PLAYER, wall);
    while (wanted.length > 0 && game.act(PLAYER, wanted[0]) === undefined) {
      walls.push(...wanted.splice(0, 1).filter(({ type }) => type === "wall"));
    }
    for (let step = 0; step < STEPS_BETWEEN_LOOKS; step++) game.step();
  }
  return game.state;
}
