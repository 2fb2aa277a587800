import { inQuotes, listed } from "../../../base/words.ts";
import { fullHealth, healthShare } from "../rules/attributes.ts";
import { visibleAt } from "../rules/ground.ts";
import { aimOf, markOf, marks, openQuests } from "../rules/journal.ts";
import { HURT, type Manner } from "../rules/journey.ts";
import type { Place, Quest } from "../rules/land.ts";
import { DIRECTION_WORDS, isInside, type Position, positionOn, stepsBetween } from "../rules/positions.ts";
import { isSpent } from "../rules/sight.ts";
import type { Hunt } from "../rules/state.ts";
import { placeKind, useWord } from "../text/events.ts";
import { bearing } from "../text/phrases.ts";
import { placeLabel, placesByDistance, questLines, whereabouts } from "../text/reports.ts";
import { partyPackChoices } from "./goods_choices.ts";
import { type Choice, findTyped, type Menu } from "./menu.ts";
import type { MenuContext } from "./menu_context.ts";
import { dearReplies, replyChoices, withdrawalChoice } from "./story_choices.ts";
import { MOST_PLACES_TOLD, neighbour, patrolLines, surroundings } from "./surroundings.ts";

const USES: Readonly<Record<string, string>> = {
  "Trade": "trade here",
  "Rest": "rest here",
  "Read": "read it again",
  "Talk": "read it again",
  "Approach": "approach it again",
  "Go through": "go through",
  "Pull": "move the lever",
};

export function landMenu(context: MenuContext): Menu {
  const { hunt, console } = context;
  const place = visibleAt(hunt, hunt.position);
  const isTalk = place && hunt.land.conversations.has(place) && useWord(hunt, place) === "Talk";
  const use = isTalk ? "talk again" : USES[useWord(hunt, place) ?? ""] ?? "what happened on this square";
  const steps = DIRECTION_WORDS.map((direction) => ({
    ...context.choiceOf(direction, neighbour(hunt, direction), { type: "move", direction }),
    short: direction[0],
  }));
  return {
    preface: [...wounds(hunt), ...patrolLines(hunt), ...dearReplies(hunt)],
    question: `${whereabouts(hunt)} What now?`,
    choices: [
      ...onwardChoice(context),
      ...steps,
      context.choiceOf("use", use, { type: "use" }),
      travelChoice(context),
      context.journeyChoice("explore", "toward unseen land"),
      { word: "look", label: "the surroundings and the places known", value: () => console.say(...surroundings(hunt)) },
      { ...context.turnTo("inventory", "equip, drink and give", { menu: "inventory" }), short: "i" },
      { word: "quests", label: "the quest log", value: () => console.say(...questLines(hunt)) },
      ...campChoice(context),
      ...withdrawalChoice(context),
      ...replyChoices(context),
    ],
    unlisted: () => partyPackChoices(context, "drink", "equip", "learn"),
    explain: (line) => explainOnLand(context, line),
  };
}

function explainOnLand(context: MenuContext, line: string): string | undefined {
  const [word] = line.split(" ");
  if (["a", "attack", "cast", "guard", "flee", "quick"].includes(word)) return context.refusal({ type: "guard" });
  if (["give", "remove"].includes(word)) return 'Type "inventory" first.';
  if (["drink", "eat", "equip", "learn"].includes(word)) {
    return `Name something from a hero's pack after "${word}". "inventory" lists the packs.`;
  }
  if (["o", "onward"].includes(line)) return whyNotOnward(context.hunt);
  if (["buy", "sell"].includes(word)) return 'Stand on a market, and type "use" first.';
  const isUse = ["talk", "read", "rest", "trade", "pull"].includes(word);
  return isUse ? 'Walk onto a person or a place, or type "use" where you stand.' : undefined;
}

function whyNotOnward(hunt: Hunt): string {
  const quest = questToSearchFor(hunt) ?? openQuests(hunt).at(0);
  if (!quest) return 'No quest is open. "explore" makes for unseen land.';
  const mark = markOf(hunt, quest);
  if (mark && stepsBetween(mark, hunt.position) === 0) return 'The party is there. Type "use".';
  return ["The way is yours to find.", quest.text, '"explore" makes for unseen land.'].filter(Boolean).join(" ");
}

/** The quest whose goal lies somewhere in the dungeon that the party is in, and has no mark. */
function questToSearchFor(hunt: Hunt): Quest | undefined {
  const { map } = hunt.position;
  return openQuests(hunt).find((quest) => map !== undefined && aimOf(hunt, quest).map === map && !markOf(hunt, quest));
}

function wounds({ land: { table }, heroes }: Hunt): string[] {
  const hurt = heroes.filter((hero) => healthShare(table, hero) < HURT)
    .map((hero) => `${hero.name} (health ${hero.health}/${fullHealth(table, hero)})`);
  return hurt.length > 0 ? [`Hurt: ${listed(hurt)}.`] : [];
}

/** Goes on with a journey that was interrupted, or else makes for the first quest. */
function onwardChoice(context: MenuContext): Choice[] {
  const { hunt, bookmark: { destination } } = context;
  const isAhead = (to: Position): boolean => {
    const place = visibleAt(hunt, to);
    return isInside(hunt.land, to) && stepsBetween(to, hunt.position) > 0 && !(place && isSpent(hunt, place));
  };
  // Another quest's mark must not lead the party out of a dungeon that it has come to search.
  const to = [...destination ? [destination] : [], ...questToSearchFor(hunt) ? [] : marks(hunt)].find(isAhead);
  return to ? [{ ...wayChoice(context, "onward", to, { isHeedful: true }), short: "o" }] : [];
}

function campChoice(context: MenuContext): Choice[] {
  const { hunt } = context;
  const camp = wounds(hunt).length > 0 ? otherPlaces(hunt).find(({ type }) => type === "camp") : undefined;
  return camp ? [wayChoice(context, "camp", camp)] : [];
}

function wayChoice(context: MenuContext, word: string, to: Position, manner?: Manner): Choice {
  const { hunt } = context;
  const place = visibleAt(hunt, to);
  const verb = place?.type === "boss" && !hunt.done.has(place) && stepsBetween(to, hunt.position) === 1
    ? "fight"
    : "travel to";
  const name = place ? placeLabel(hunt, place) : `${to.x} ${to.y}`;
  return context.journeyChoice(word, `${verb} ${name}, ${bearing(hunt.position, to)}`, to, manner);
}

function travelChoice(context: MenuContext): Choice {
  const heading = { word: "travel", takes: "[PLACE or X Y]", label: "by the safest way" };
  const listChoice = context.listChoice(heading, () => placesMenu(context));
  return { ...listChoice, value: (fields) => fields.length > 0 ? travel(context, fields) : listChoice.value(fields) };
}

function placesMenu(context: MenuContext): Menu {
  const { hunt } = context;
  const choiceFor = (to: Place): Choice =>
    context.journeyChoice(to.name, `${placeNote(hunt, to)}, ${bearing(hunt.position, to)}`, to);
  return { question: "Where to?", choices: otherPlaces(hunt).slice(0, MOST_PLACES_TOLD).map(choiceFor) };
}

function placeNote(hunt: Hunt, place: Place): string {
  return hunt.done.has(place) ? placeKind(place) : `${placeKind(place)}, not visited`;
}

/** A place can be named by its kind too, and is then the nearest such. */
function travel(context: MenuContext, fields: readonly string[]): void {
  const [x, y] = fields.map(Number);
  const to = fields.length === 2 && Number.isInteger(x) && Number.isInteger(y)
    ? positionOn(context.hunt.position.map, { x, y })
    : findTyped(otherPlaces(context.hunt), fields, (place) => `${place.name} ${place.type}`);
  if (to) context.travel(to);
  else context.console.say(`${inQuotes(fields.join(" "))} is no other place that you know.`);
}

function otherPlaces(hunt: Hunt): Place[] {
  return placesByDistance(hunt).filter((place) => stepsBetween(place, hunt.position) > 0);
}
