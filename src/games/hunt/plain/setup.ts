import { range } from "../../../base/numbers.ts";
import { counted } from "../../../base/words.ts";
import type { PlainConsole } from "../../../ui/plain.ts";
import { freeName, nameRefusal, type Recruit } from "../rules/new_game.ts";
import type { RuleTable } from "../rules/rule_table.ts";

const NUMBER_WORDS = ["none", "one", "two", "three"];

export async function recruit(console: PlainConsole, { settings, classes }: RuleTable): Promise<Recruit[]> {
  const sizes = range(settings.mostHeroes + 1).slice(settings.leastHeroes);
  const { value: size } = await console.choose(
    "How many heroes? More of them meet more monsters.",
    sizes.map((value) => ({ word: NUMBER_WORDS[value], label: counted(value, "hero", "heroes"), value })),
  );
  const party: Recruit[] = [];
  while (party.length < size) {
    const { value: heroClass } = await console.choose(
      `What class is hero ${party.length + 1}?`,
      classes.map((value) => ({ word: value.name, label: value.description, value })),
    );
    party.push({ heroClass, name: await askName(console, heroClass.name, party.map(({ name }) => name)) });
  }
  return party;
}

async function askName(console: PlainConsole, className: string, taken: readonly string[]): Promise<string> {
  const usual = freeName(taken);
  for (;;) {
    const name = await console.ask(`What is the ${className}'s name? An empty line gives ${usual}.`) || usual;
    const refusal = nameRefusal(name, taken);
    if (!refusal) return name;
    console.say(refusal);
  }
}
