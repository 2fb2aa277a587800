import { inQuotes } from "../../../base/words.ts";
import { parseWhole } from "../../../files/numerals.ts";
import type { PlainChoice, PlainConsole } from "../../../ui/plain.ts";
import { readHouseRule } from "../format/house_rules.ts";
import type { Board } from "../rules/board.ts";
import { DEFAULT_NAMES, refuseName } from "../rules/player_names.ts";
import { noHouseRules, RULE_SETS, SWITCH_NAMES, SWITCHES } from "../rules/rule_sets.ts";
import { BOT_LEVELS, type BotLevel, LEAST_PLAYERS, MOST_PLAYERS, type NewPlayer, type Setup } from "../rules/setup.ts";
import { houseRulesSentence } from "../text/standing.ts";
import { readTyped } from "./typed.ts";

/** The first of `boards` is the one proposed. */
export async function askSetup(console: PlainConsole, boards: readonly Board[]): Promise<Setup> {
  const ruleSets = Object.values(RULE_SETS).map((value) => ({ word: value.name, label: value.about, value }));
  const { value: rules } = await console.choose("Which rules?", ruleSets);
  const names: string[] = [];
  for (const count = await askCount(console); names.length < count;) names.push(await askName(console, names));
  const newPlayers: NewPlayer[] = [];
  for (const name of names) {
    newPlayers.push({ name, bot: (await console.choose(`Who plays ${name}?`, CONTROLLERS)).value });
  }
  return await askExtras(console, { board: boards[0], rules, houseRules: noHouseRules(), newPlayers }, boards);
}

const CONTROLLERS: readonly PlainChoice<BotLevel | undefined>[] = [
  { word: "person", label: "Somebody at this terminal", value: undefined },
  ...BOT_LEVELS.map((level) => ({ word: level, label: `A bot, ${level}`, value: level })),
];

async function askCount(console: PlainConsole): Promise<number> {
  for (;;) {
    const typed = await console.ask(`How many play, ${LEAST_PLAYERS} to ${MOST_PLAYERS}?`);
    const count = parseWhole(typed) ?? 0;
    if (count >= LEAST_PLAYERS && count <= MOST_PLAYERS) return count;
    console.say(`${inQuotes(typed)} is not a number from ${LEAST_PLAYERS} to ${MOST_PLAYERS}.`);
  }
}

async function askName(console: PlainConsole, taken: readonly string[]): Promise<string> {
  const usual = DEFAULT_NAMES.find((name) => !refuseName(name, taken)) ?? "";
  for (;;) {
    const name = await console.ask(`What is player ${taken.length + 1}'s name? An empty line gives ${usual}.`) || usual;
    const refusal = refuseName(name, taken);
    if (!refusal) return name;
    console.say(refusal);
  }
}

/** Each choice but the first changes the setup, or says what is wrong. */
type Extra = ((setup: Setup, fields: readonly string[]) => Setup | string) | undefined;

async function askExtras(console: PlainConsole, setup: Setup, boards: readonly Board[]): Promise<Setup> {
  for (;;) {
    const question = [`The board is ${setup.board.name}.`, ...houseRulesSentence(setup), "Start, or change that?"];
    const { value: change, fields } = await console.choose(question.join(" "), extras(boards));
    if (!change) return setup;
    const changed = change(setup, fields);
    if (typeof changed === "string") console.say(changed);
    else setup = changed;
  }
}

function extras(boards: readonly Board[]): PlainChoice<Extra>[] {
  const withNumber = (word: string): Extra => (setup, fields) =>
    readTyped(word, [word, ...fields], (line) => {
      const houseRules = { ...setup.houseRules };
      readHouseRule(line, houseRules);
      return { ...setup, houseRules };
    });
  const nextBoard: Extra = (setup) => ({ ...setup, board: boards[(boards.indexOf(setup.board) + 1) % boards.length] });
  return [
    { word: "start", label: "Begin the game", value: undefined },
    ...boards.length > 1 ? [{ word: "board", label: "Take the next board", value: nextBoard }] : [],
    { word: "cash", takes: "N", label: "Everybody starts with this much", value: withNumber("cash") },
    { word: "rounds", takes: "N", label: "The richest wins after so many rounds", value: withNumber("rounds") },
    ...SWITCH_NAMES.map((word) => ({
      word,
      label: SWITCHES[word].about,
      value: (setup: Setup) => ({ ...setup, houseRules: { ...setup.houseRules, [word]: !setup.houseRules[word] } }),
    })),
    { word: "minutes", takes: "N", label: "The richest wins after so many minutes", value: withNumber("minutes") },
  ];
}
