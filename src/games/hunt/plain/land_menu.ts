import type { Point } from "../../../base/geometry.ts";
import { capitalized } from "../../../base/words.ts";
import { refusal } from "../rules/actions.ts";
import { DIRECTION_WORDS, isInside, type Place, placeAt, stepsBetween } from "../rules/land.ts";
import { openQuests } from "../rules/progress.ts";
import { isSpent } from "../rules/sight.ts";
import type { Hunt } from "../rules/state.ts";
import {
  heroLine,
  neighbour,
  placeLine,
  placesByDistance,
  purse,
  questLines,
  whereabouts,
} from "../wording/reports.ts";
import { bearing } from "../wording/things.ts";
import { explainGoods } from "./goods_menus.ts";
import type { Choice, PlainSession } from "./session.ts";

const MOST_PLACES_LISTED = 40;

const USES: Partial<Record<Place["type"], string>> = { market: "trade here", camp: "rest here", sign: "read it again" };

export function offerLand(session: PlainSession): Promise<void> {
  const { hunt, console } = session;
  const open = DIRECTION_WORDS.filter((direction) => !refusal(hunt, { type: "move", direction }));
  const use = USES[placeAt(hunt.land, hunt.position)?.type ?? "start"] ?? "tell what happened on this square";
  return session.offer(`${whereabouts(hunt)} What now?`, [
    ...open.map((direction) => ({
      ...session.choiceOf(direction, neighbour(hunt, direction), { type: "move", direction }),
      short: direction[0],
    })),
    session.choiceOf("use", use, { type: "use" }),
    {
      word: "travel",
      takes: "[PLACE or X Y]",
      label: "go by the safest way; alone, it lists the places",
      value: (fields) => travel(session, fields),
    },
    ...onwardChoice(session),
    session.choiceOf("explore", "walk toward land that you have not seen", { type: "explore" }),
    { word: "look", label: "the surroundings and the places known", value: () => console.say(...surroundings(hunt)) },
    { word: "inventory", short: "i", label: "equip, drink and give", value: () => void (session.menu = "inventory") },
    { word: "quests", label: "the quest log", value: () => console.say(...questLines(hunt)) },
  ], (line) => {
    const direction = DIRECTION_WORDS.find((word) => word === line || word[0] === line);
    if (direction) return refusal(hunt, { type: "move", direction });
    if (/^(a|attack|cast|guard|flee|quick)\b/.test(line)) return refusal(hunt, { type: "guard" });
    return explainGoods(hunt, session.hero, line) ??
      (/^(equip|drink|give|remove|learn)\b/.test(line) ? 'Type "inventory" first.' : undefined);
  });
}

export function surroundings(hunt: Hunt): string[] {
  const places = placesByDistance(hunt).slice(0, MOST_PLACES_LISTED);
  return [
    purse(hunt),
    ...hunt.heroes.map((hero) => heroLine(hunt.land.table, hero)),
    ...DIRECTION_WORDS.map((direction) =>
      `${capitalized(direction)}: ${neighbour(hunt, direction).replace(/\.$/, "")}.`
    ),
    places.length > 0 ? "Places known:" : "You know of no places yet.",
    ...places.map((place) => `  ${placeLine(hunt, place)}.`),
  ];
}

/** Goes on with a journey that was interrupted, or else makes for the first quest. */
function onwardChoice(session: PlainSession): Choice[] {
  const { hunt, destination } = session;
  const isAhead = (to: Point): boolean => {
    const place = placeAt(hunt.land, to);
    return isInside(hunt.land, to) && stepsBetween(to, hunt.position) > 0 && !(place && isSpent(hunt, place));
  };
  const to = [...destination ? [destination] : [], ...openQuests(hunt).map(({ goal }) => goal)].find(isAhead);
  if (!to) return [];
  const label = `travel on to ${placeAt(hunt.land, to)?.name ?? `${to.x} ${to.y}`}, ${bearing(hunt.position, to)}`;
  return [{ ...session.choiceOf("onward", label, { type: "travel", to }), short: "o" }];
}

async function travel(session: PlainSession, fields: readonly string[]): Promise<void> {
  const { hunt } = session;
  const places = placesByDistance(hunt).filter((place) => stepsBetween(place, hunt.position) > 0);
  if (fields.length === 0) return await session.offer("Where to?", placeChoices(session, places));
  const [x, y] = fields.map(Number);
  const isSquare = fields.length === 2 && Number.isInteger(x) && Number.isInteger(y);
  const labelled = places.map((place) => ({ ...place, name: `${place.type} ${place.name}` }));
  const to = isSquare ? { x, y } : session.findTyped(labelled, fields, "other place that you know");
  if (to) session.act({ type: "travel", to });
}

function placeChoices(session: PlainSession, places: readonly Place[]): Choice[] {
  return [
    ...places.slice(0, MOST_PLACES_LISTED).map((to) =>
      session.choiceOf(to.name, placeLine(session.hunt, to), { type: "travel", to })
    ),
    { word: "back", label: "stay here", value: () => {} },
  ];
}
