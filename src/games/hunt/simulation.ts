import { Random } from "../../base/random.ts";
import { Tally } from "../../base/tally.ts";
import { Bot } from "./bot/bot.ts";
import type { Tactics } from "./bot/tactics.ts";
import { apply } from "./rules/actions.ts";
import type { HuntEvent } from "./rules/events.ts";
import type { Land } from "./rules/land.ts";
import { freeName, newHunt, type Recruit } from "./rules/new_game.ts";
import { type Hunt, isWon } from "./rules/state.ts";
import type { HeroClass } from "./rules/rule_table.ts";

const MOST_BATTLES = 500;

/** A game in which the bot neither begins a battle nor sees anything new for so many actions has nowhere left to go. */
const MOST_IDLE_ACTIONS = 5000;

export interface Simulation {
  readonly land: Land;
  readonly party: readonly HeroClass[];
  readonly tactics: Tactics;
  readonly games: number;
  readonly seed: number;
}

export interface Results {
  readonly games: number;
  readonly wins: number;
  readonly battles: { readonly median: number };
  readonly defeats: { readonly median: number; readonly mean: number };
  readonly rounds: { readonly median: number; readonly max: number };
}

export function simulate(simulation: Simulation, report: (share: number) => void = () => {}): Results {
  const [battles, defeats, rounds] = [new Tally(), new Tally(), new Tally()];
  let wins = 0;
  for (let game = 0; game < simulation.games; game++) {
    const hunt = startGame(simulation, game);
    let round = 0;
    playByBot(hunt, simulation.tactics, (event) => {
      if (event.type === "round-began") round = event.round;
      if (event.type === "victory" || event.type === "defeat" || event.type === "fled") rounds.add(round);
    });
    if (isWon(hunt)) wins++;
    battles.add(hunt.deeds.battles);
    defeats.add(hunt.deeds.defeats);
    report((game + 1) / simulation.games);
  }
  return {
    games: simulation.games,
    wins,
    battles: { median: battles.median },
    defeats: { median: defeats.median, mean: defeats.mean },
    rounds: { median: rounds.median, max: rounds.max },
  };
}

export function startGame({ land, party, seed }: Pick<Simulation, "land" | "party" | "seed">, game: number): Hunt {
  const recruits: Recruit[] = [];
  for (const heroClass of party) recruits.push({ heroClass, name: freeName(recruits.map(({ name }) => name)) });
  return newHunt(land, recruits, Random.fromSeed(seed, game)).hunt;
}

/** To the ending, or until the bot gives up. */
export function playByBot(hunt: Hunt, tactics: Tactics, observe: (event: HuntEvent) => void): void {
  const bot = new Bot(hunt, tactics);
  for (let idle = 0; idle < MOST_IDLE_ACTIONS && !isWon(hunt); idle++) {
    const action = hunt.battle || hunt.deeds.battles < MOST_BATTLES ? bot.next() : undefined;
    if (!action) return;
    for (const event of apply(hunt, action)) {
      if (event.type === "battle-began" || event.type === "sighted") idle = 0;
      observe(event);
    }
  }
}
