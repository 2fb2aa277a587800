import { grouped, listed } from "../../../base/words.ts";
import type { EventOf } from "../rules/events.ts";
import type { BattleEvent, PartyEvent } from "../rules/party_events.ts";
import type { ConditionType } from "../rules/state.ts";
import { describePhase } from "./abilities.ts";
import { describeGood } from "./phrases.ts";

const AFFLICTIONS: Readonly<Record<ConditionType, string>> = {
  fire: "is scorched, and its defence falls",
  ice: "is chilled, and its damage falls",
  lightning: "is shocked, and its dodge falls",
  shell: "hardens against weapons",
  venom: "is poisoned",
  frozen: "is frozen",
  weak: "is weakened",
  silent: "is silenced",
  guard: "guards",
  strong: "grows stronger",
  ward: "is warded",
  cover: "stands ready to cover",
  taunt: "draws every eye",
  riposte: "stands ready to strike back",
  exposed: "is laid open",
  wary: "is wary",
};

export const PARTY_SENTENCES: {
  readonly [Type in (PartyEvent | BattleEvent)["type"]]: (event: EventOf<Type>) => string | undefined;
} = {
  bought: ({ hero, good }) => `${hero.name} buys ${good.name} for ${grouped(good.price)} gold.`,
  sold: ({ hero, good, gold }) => `${hero.name} sells ${good.name} for ${grouped(gold)} gold.`,
  received: ({ hero, good }) => `${hero.name} takes ${good.name}.`,
  equipped: ({ hero, good }) => `${hero.name} equips ${good.name}.`,
  removed: ({ hero, good }) => `${hero.name} puts ${good.name} in the pack.`,
  learned: ({ hero, spell }) => `${hero.name} learns ${spell.name}.`,
  "skill-offered": ({ hero }) => `${hero.name} may choose a skill.`,
  trained: ({ hero, skill }) => `${hero.name} learns ${skill.name}.`,
  handed: ({ hero, to, good }) => `${hero.name} gives ${good.name} to ${to.name}.`,
  drank: ({ hero, good }) =>
    `${hero.name} ${good.type === "potion" ? "drinks" : "takes"} ${good.name}: ${describeGood(good)}.`,
  "potion-ended": ({ hero, good }) => `${hero.name}'s ${good.name} wears off.`,
  "battle-began": ({ monsters }) => `Battle! ${listed(monsters.map(({ name, level }) => `${name} (level ${level})`))}.`,
  "round-began": ({ round }) => `Round ${round}.`,
  cast: ({ hero, spell }) => `${hero.name} casts ${spell.name}.`,
  guarded: ({ hero }) => `${hero.name} guards.`,
  "skill-used": ({ hero, skill }) => `${hero.name} uses ${skill.name}.`,
  healed: ({ fighter, amount }) => `${fighter.name} regains ${amount} health.`,
  refreshed: ({ hero, amount }) => `${hero.name} regains ${amount} mana.`,
  cured: ({ target }) => `${target.name} is cured.`,
  dispelled: ({ target }) => `${target.name} is stripped of shell and rage.`,
  stunned: ({ monster }) => `${monster.name} is stunned!`,
  covered: ({ hero, ally }) => `${hero.name} steps in front of ${ally.name}.`,
  resisted: ({ hero, move }) => `${hero.name} resists ${move.name}.`,
  recoiled: ({ target, damage }) => `${target.name} takes ${damage} in return.`,
  splashed: ({ target, damage }) => `${target.name} is caught for ${damage}.`,
  "phase-began": ({ monster, phase }) =>
    [phase.text || `${monster.name} changes.`, describePhase(phase) && `Now it ${describePhase(phase)}.`].join(" ")
      .trimEnd(),
  hit: ({ attacker, target, by, damage, isCritical }) =>
    `${(by ?? attacker).name} hits ${target.name} for ${damage}${isCritical ? ", a critical hit!" : "."}`,
  evaded: ({ attacker, target, by }) => `${target.name} evades ${(by ?? attacker).name}.`,
  afflicted: ({ target, condition }) => `${target.name} ${AFFLICTIONS[condition]}.`,
  sickened: ({ hero, damage }) => `Venom costs ${hero.name} ${damage} health.`,
  drained: ({ hero, amount }) => `${hero.name} loses ${amount} mana.`,
  skipped: ({ fighter }) => `${fighter.name} cannot act this round.`,
  warned: ({ monster, move, target }) => `${monster.name} ${move.warning}${target ? `, watching ${target.name}` : ""}.`,
  "move-used": ({ monster, move }) => `${monster.name} uses ${move.name}.`,
  "move-broken": ({ monster, move }) => `${monster.name} staggers, and ${move.name} is broken off!`,
  summoned: ({ monster }) => `${monster.name} joins the battle.`,
  fell: ({ fighter }) => `${fighter.name} falls.`,
  recovered: () => undefined,
  "flight-failed": ({ hero }) => `${hero.name} finds no way out.`,
  fled: () => "The party escapes to the square that it came from.",
  victory: ({ gold }) => `Victory! The party wins ${grouped(gold)} gold.`,
  rose: ({ hero, health }) => `${hero.name} rises with ${health} health.`,
  experience: ({ hero, amount }) => `${hero.name} gains ${grouped(amount)} experience.`,
  "level-up": ({ hero, level }) => `${hero.name} reaches level ${level}, and is fully restored!`,
  dropped: ({ monster, good }) => `${monster.name} leaves ${good.name}: ${describeGood(good)}.`,
  lost: () => "The adventure is lost.",
  defeat: ({ goldLost, isFinal }) =>
    isFinal
      ? "Defeat. The party had one life, and nobody rises."
      : `Defeat. The party loses ${
        grouped(goldLost)
      } gold, and is back on the square that it came from, in need of rest.`,
};
