import { type Action, refusal } from "../rules/actions.ts";
import { easiestTarget } from "../rules/hero_turn.ts";
import { attackOdds, fleeChance, isTrivial, type Odds, spellOdds } from "../rules/odds.ts";
import { type Battle, isStanding, type Monster } from "../rules/state.ts";
import type { Spell } from "../rules/table.ts";
import { battleLines, heroLine } from "../wording/reports.ts";
import { describeOdds, LOWERED_BY, percent } from "../wording/things.ts";
import { explainGoods, packChoices } from "./goods_menus.ts";
import type { Choice, PlainSession } from "./session.ts";

interface Aimed {
  readonly word: string;
  readonly lead: string;
  odds(monster: Monster): Odds;
  action(target: number): Action;
}

export function offerBattle(session: PlainSession, battle: Battle): Promise<void> {
  const { hunt } = session;
  const { table } = hunt.land;
  const hero = hunt.heroes[battle.turn];
  const spellRefusal = (spell: Spell): string | undefined =>
    refusal(hunt, { type: "cast", spell, target: battle.monsters.findIndex(isStanding) });
  const quickLabel = `attack until it is over or a hero is badly hurt (${
    isTrivial(hunt, battle) ? "looks easy" : "risky"
  })`;
  session.console.say(...battleLines(hunt, battle), ...hunt.heroes.map((each) => heroLine(table, each)));
  return session.offer(`What does ${hero.name} do?`, [
    aimedChoice(session, battle, {
      word: "attack",
      lead: "",
      odds: (monster) => attackOdds(table, hero, monster),
      action: (target) => ({ type: "attack", target }),
    }),
    ...hero.spells.filter((spell) => !spellRefusal(spell)).map((spell) =>
      aimedChoice(session, battle, {
        word: castWord(spell),
        lead: `${spell.mana} mana, ${spell.element}${spell.hitsAll ? " at all" : ""}, lowers ${
          LOWERED_BY[spell.element]
        }; `,
        odds: (monster) => spellOdds(table, hero, spell, monster),
        action: (target) => ({ type: "cast", spell, target }),
      })
    ),
    session.choiceOf("guard", `take ${table.settings.guardDamage}% of the damage this round`, { type: "guard" }),
    session.choiceOf("flee", `${percent(fleeChance(table, hero, battle))} to get away`, { type: "flee" }),
    ...refusal(hunt, { type: "quick" }) ? [] : [session.choiceOf("quick", quickLabel, { type: "quick" })],
    ...packChoices(session, battle.turn),
  ], (line) => {
    const spell = hero.spells.find((each) => line.startsWith(castWord(each)));
    if (spell) return spellRefusal(spell);
    return line === "quick" ? refusal(hunt, { type: "quick" }) : explainGoods(hunt, battle.turn, line);
  });
}

function castWord({ name }: Spell): string {
  return `cast ${name.toLowerCase()}`;
}

/** With no monster named it goes for the one that is nearest to falling. */
function aimedChoice(session: PlainSession, battle: Battle, { word, lead, odds, action }: Aimed): Choice {
  const { hunt } = session;
  const standing = battle.monsters.filter(isStanding);
  const usual = battle.monsters[easiestTarget(hunt.land.table, hunt.heroes[battle.turn], battle)];
  const mark = (monster: Monster): string => standing.length > 1 && monster === usual ? " (if none is named)" : "";
  return {
    word,
    short: word === "attack" ? "a" : undefined,
    takes: "[MONSTER]",
    label: lead +
      standing.map((monster) => `${monster.name} ${describeOdds(odds(monster))}${mark(monster)}`).join("; "),
    value(fields): void {
      const target = fields.length === 0 ? usual : session.findTyped(standing, fields, "monster that is standing");
      if (target) session.act(action(battle.monsters.indexOf(target)));
    },
  };
}
