import type { RuleTable } from "../rules/rule_table.ts";

/** The rules in paragraphs, with the figures of the table in play. */
export function rulesText({ settings, dangers: { easy, moderate, hard } }: RuleTable): string[] {
  return [
    "Follow the story to win. The quest log tells where to go, keys open the gates on the way, and people remember what " +
    "you say and do. Doors and stairs lead to places that travel will not solve for you: a step onto a lever pulls it, " +
    "a wall may hide a way, and a patrol can be slipped past. A party that is shut in can withdraw to the start.",
    `Roads, bridges and towns are safe. Entering any other square may begin a battle: ${easy.chance}% on easy ground, ` +
    `${moderate.chance}% on moderate and ${hard.chance}% on hard, where monsters are more and stronger. ` +
    `A camp restores the party, and a market buys at ${settings.resale}% of the price.`,
    "In each round every hero does one thing, and then the monsters attack. An attack deals strength plus weapons, " +
    `less defence, and at least ${settings.minimumDamage}% of the target's full health. Agility and dodge evade up to ` +
    `${settings.evadeCap}% of blows. After a round all recover ${settings.healthRecovery}% health, and heroes ` +
    `${settings.manaRecovery}% mana.`,
    `Spells grow with dexterity, pass through defence, and deal ${settings.weaknessDamage}% to a monster that is weak ` +
    "to them. For some rounds fire lowers defence, ice damage and lightning dodge. Different types stack; the same " +
    "type again only deals damage. A hero is under one potion at most.",
    `Monsters announce their special moves. A hero who guards takes ${settings.guardDamage}% of the damage and no side ` +
    "effect. Some moves are broken off by one type of spell, if the monster is not under that type already.",
    `At level ${settings.firstSkillLevel}, and every ${settings.levelsPerSkill} levels after, a hero chooses a skill. ` +
    "Skills cost mana, and strike or help. A remedy or a potion can be given to an ally in battle. A wounded boss " +
    "changes its ways, so read what each phase does.",
    `Defeat puts the party back a square with ${settings.risingHealth}% of its health and ${settings.defeatGold}% of ` +
    "its gold. All monsters but bosses are then weaker for some battles. Fleeing may fail, and costs the turn. " +
    "Monsters far below the party's level give next to nothing.",
  ];
}
