import type { Rect } from "../../../../base/geometry.ts";
import type { Beat } from "../../../../play/timeline.ts";
import type { Colour } from "../../../../base/colour.ts";
import { THEME } from "../../../../ui/theme.ts";
import { isHero } from "../../rules/attributes.ts";
import type { EventOf, HuntEvent } from "../../rules/events.ts";
import { isMagic } from "../../rules/hero_blows.ts";
import type { Fighter } from "../../rules/state.ts";
import { CONDITION_COLOURS, goodColour, skillColour } from "../../art/colours.ts";
import {
  burst,
  type Effect,
  flames,
  hopHeight,
  icicles,
  lightning,
  missile,
  ring,
  rising,
  slash,
} from "../../art/effects.ts";
import type { ShownFighters } from "./shown_fighters.ts";

export interface Pose {
  /** Pixels toward the enemy. */
  readonly forward?: number;
  readonly up?: number;
  /** How white it is, from 0 to 1. */
  readonly flash?: number;
  readonly opacity?: number;
}

/** What one fighter does during an animation. `time` runs from 0 to 1. */
export interface Motion {
  readonly of: Fighter;
  pose?(time: number): Pose;
  readonly effect?: Effect;
  /** Something that flies to this fighter from another. */
  readonly thrown?: { readonly by: Fighter; effect(from: Rect): Effect };
  /** Words that float up from it. */
  readonly says?: readonly [text: string, colour: Colour];
}

/** One beat of a battle's animation. */
export interface Animation extends Beat {
  readonly motions?: readonly Motion[];
  /** It brings something that the player must see before acting again. */
  readonly isNews?: boolean;
}

const ELEMENT_EFFECTS = { fire: flames, ice: icicles, lightning };

const arc = (time: number): number => Math.sin(time * Math.PI);
const recoil = (time: number): Pose => ({ forward: -3 * arc(Math.min(1, time * 2)), flash: 1 - time * 3 });
const sidestep = (time: number): Pose => ({ forward: -5 * arc(time), opacity: 1 - arc(time) * 0.4 });
const hop = (time: number): Pose => ({ up: hopHeight(time) });

function solo(seconds: number, motion: Motion, begin?: () => void): Animation[] {
  return [{ seconds, motions: [motion], begin }];
}

function blow(event: EventOf<"hit" | "evaded">, outcome: Omit<Motion, "of">, begin?: () => void): Animation[] {
  const { attacker, target, by } = event;
  const means = by && "type" in by ? by : undefined;
  const struck: Motion = { of: target, ...outcome, ...means?.element && { effect: ELEMENT_EFFECTS[means.element] } };
  if (means && isMagic(means)) {
    const effect = (from: Rect): Effect =>
      missile(from, means.type === "spell" ? goodColour(means) : skillColour(means));
    const flight = solo(means.hitsAll ? 0.1 : 0.22, { of: target, thrown: { by: attacker, effect } });
    return [...flight, ...solo(means.hitsAll ? 0.35 : 0.5, struck, begin)];
  }
  const back: Motion = { of: attacker, pose: (time) => ({ forward: 8 * Math.max(0, 1 - time * 2.5) }) };
  return [
    ...solo(0.1, { of: attacker, pose: (time) => ({ forward: 8 * time * time }) }),
    { seconds: 0.36, motions: [back, struck], begin },
  ];
}

function graze({ target, damage, health }: EventOf<"recoiled" | "splashed">, fighters: ShownFighters): Animation[] {
  return solo(
    0.25,
    { of: target, pose: recoil, says: [`-${damage}`, THEME.orange] },
    () => fighters.change(target, { health }),
  );
}

const ANIMATIONS: {
  readonly [Type in HuntEvent["type"]]?: (event: EventOf<Type>, fighters: ShownFighters) => Animation[];
} = {
  "battle-began": ({ monsters }) => [{
    seconds: 0.4,
    isNews: true,
    motions: monsters.map((of) => ({ of, pose: (time) => ({ forward: -40 * (1 - time) ** 2, opacity: time * 2 }) })),
  }],
  hit: (event, fighters) =>
    blow(
      event,
      {
        pose: recoil,
        effect: slash,
        says: [`-${event.damage}${event.isCritical ? "!" : ""}`, isHero(event.target) ? THEME.red : THEME.white],
      },
      () => fighters.change(event.target, { health: event.health }),
    ),
  evaded: (event) => blow(event, { pose: sidestep, says: ["miss", THEME.muted] }),
  cast: ({ hero, spell, mana }, fighters) =>
    solo(0.2, { of: hero, effect: ring(goodColour(spell)) }, () => fighters.change(hero, { mana })),
  "skill-used": ({ hero, skill, mana }, fighters) =>
    solo(0.25, { of: hero, effect: ring(skillColour(skill)) }, () => fighters.change(hero, { mana })),
  healed: ({ fighter, amount, health }, fighters) =>
    solo(
      0.35,
      { of: fighter, effect: rising(THEME.green), says: [`+${amount}`, THEME.green] },
      () => fighters.change(fighter, { health }),
    ),
  refreshed: ({ hero, amount, mana }, fighters) =>
    solo(
      0.35,
      { of: hero, effect: rising(THEME.blue), says: [`+${amount}`, THEME.blue] },
      () => fighters.change(hero, { mana }),
    ),
  rose: ({ hero, health }, fighters) =>
    solo(0.4, { of: hero, effect: rising(THEME.accent) }, () => fighters.change(hero, { health, isDown: false })),
  cured: ({ target }) => solo(0.35, { of: target, effect: burst(THEME.white), says: ["cured", THEME.green] }),
  dispelled: ({ target }) => solo(0.35, { of: target, effect: burst(THEME.violet) }),
  stunned: ({ monster }) => solo(0.4, { of: monster, effect: burst(THEME.accent), says: ["dazed", THEME.accent] }),
  covered: ({ hero }) =>
    solo(0.25, { of: hero, pose: (time) => ({ forward: 6 * arc(time) }), effect: ring(THEME.blue) }),
  recoiled: graze,
  splashed: graze,
  "phase-began": ({ monster }) => [{
    seconds: 0.9,
    isNews: true,
    motions: [{
      of: monster,
      effect: ring(THEME.violet),
      pose: (time) => ({ flash: arc(time), forward: arc(time * 8) }),
    }],
  }],
  guarded: ({ hero }) => solo(0.3, { of: hero, effect: ring(THEME.blue) }),
  drank: ({ hero, good, health }, fighters) =>
    solo(0.5, { of: hero, effect: rising(goodColour(good)) }, () => fighters.change(hero, { health })),
  equipped: ({ hero }) => solo(0.3, { of: hero, effect: burst(THEME.muted) }),
  afflicted: ({ target, condition }, fighters) => [{
    seconds: 0,
    begin: () => fighters.find(target)?.tags.push({ word: condition, colour: CONDITION_COLOURS[condition] }),
  }],
  sickened: ({ hero, damage, health }, fighters) =>
    solo(
      0.4,
      { of: hero, effect: rising(THEME.green), says: [`-${damage}`, THEME.green] },
      () => fighters.change(hero, { health }),
    ),
  drained: ({ hero, amount, mana }, fighters) =>
    solo(0.3, { of: hero, says: [`-${amount}`, THEME.blue] }, () => fighters.change(hero, { mana })),
  skipped: ({ fighter }) => solo(0.3, { of: fighter, pose: (time) => ({ forward: arc(time * 6) }) }),
  warned: (
    { monster },
  ) => [{ seconds: 0.4, isNews: true, motions: [{ of: monster, pose: hop, says: ["!", THEME.red] }] }],
  "move-used": ({ monster }) =>
    solo(0.35, { of: monster, effect: ring(THEME.red), pose: (time) => ({ flash: arc(time) * 0.6 }) }),
  "move-broken": ({ monster }) =>
    solo(0.5, { of: monster, effect: burst(THEME.accent), says: ["broken", THEME.accent] }),
  summoned: ({ monster, health }, fighters) =>
    solo(
      0.5,
      { of: monster, effect: rising(THEME.violet), pose: (time) => ({ opacity: time }) },
      () => fighters.monsters.push({ ...fighters.shownAs(monster), health, isDown: false, tags: [] }),
    ),
  fell: ({ fighter }, fighters) => [
    ...solo(0.3, { of: fighter, effect: burst(THEME.muted), pose: (time) => ({ flash: 0.8, opacity: 1 - time }) }),
    { seconds: 0, begin: () => fighters.change(fighter, { isDown: true, tags: [] }) },
  ],
  recovered: ({ fighter, health, mana = 0 }, fighters) => [
    { seconds: 0, begin: () => fighters.change(fighter, { health, mana }) },
  ],
  "flight-failed": ({ hero }) => solo(0.45, { of: hero, pose: sidestep, says: ["caught", THEME.red] }),
  fled: (_, fighters) => [{
    seconds: 0.4,
    motions: fighters.heroes.map(({ fighter }) => ({ of: fighter, pose: (time) => ({ forward: -50 * time * time }) })),
  }],
  "level-up": ({ hero, level }, fighters) =>
    solo(
      0.8,
      { of: hero, pose: hop, effect: rising(THEME.accent), says: [`level ${level}`, THEME.accent] },
      () => fighters.change(hero, fighters.shownAs(hero)),
    ),
};

/** How an event is shown; most of those outside a battle are not. */
export function animationsOf(event: HuntEvent, fighters: ShownFighters): Animation[] {
  const direct = ANIMATIONS[event.type] as ((event: HuntEvent, fighters: ShownFighters) => Animation[]) | undefined;
  return direct?.(event, fighters) ?? [];
}

/** For less motion: the words and the timing stay, and nobody moves, flashes or sparkles. */
export function stilled(animation: Animation): Animation {
  return { ...animation, motions: animation.motions?.map(({ of, says }) => ({ of, says })) };
}
