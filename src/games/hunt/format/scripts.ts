/** Reads the conditions and effects at the end of a line. */

import type { Item, Value } from "../../../world/schema.ts";
import { type Consequences, NO_SCRIPT, type Requirement, type Script } from "../rules/script.ts";
import { CONDITION_FIELDS, EFFECT_FIELDS } from "./script_fields.ts";

const CONDITION_KEYS = CONDITION_FIELDS.map(({ key }) => key);
const EFFECT_KEYS = [...EFFECT_FIELDS.map(({ key }) => key), "fight"];
/** What happens at each visit, unless it gives something. */
const REPEATING_KINDS = ["say", "reply", "door", "lever", "trap"];
const USUAL_HURT = 20;
/** Of a line's text, in its key. */
const KEY_WORDS = 6;

/** Makes the scripts of one land, each with a key of its own. */
export class ScriptMaker {
  readonly all: Script[] = [];
  readonly #counts = new Map<string, number>();

  of(item: Item): Script {
    const { kind, values } = item;
    const given = Object.keys(values).filter((key) => values[key] !== undefined);
    const gives = (keys: readonly string[]): boolean => given.some((key) => keys.includes(key));
    const needs = gives(CONDITION_KEYS) ? requirementOf(item) : undefined;
    const isBareTrap = kind.word === "trap" && !gives(EFFECT_KEYS);
    const does = isBareTrap
      ? { ...consequencesOf(item), hurt: USUAL_HURT }
      : gives(EFFECT_KEYS)
      ? consequencesOf(item)
      : undefined;
    if (!needs && !does && values.happens === undefined && !kind.owner) return NO_SCRIPT;
    const script = { key: this.#keyOf(item), needs, does, isOnce: isOnce(item, does) };
    this.all.push(script);
    return script;
  }

  /** By its words and not its line, so that a save outlasts changes elsewhere in its world. */
  #keyOf({ kind, name, values }: Item): string {
    const words = kind.owner ? String(values.text ?? "").split(" ", KEY_WORDS) : [];
    const key = [kind.word, name, ...words].join(" ").trim();
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return count > 1 ? `${key} (${count})` : key;
  }
}

/** The names in a field, in lower case. A kind without that field has none. */
export function namesIn({ values }: Item, key: string): string[] {
  if (values[key] === undefined) return [];
  return namesAsTyped(values[key]).filter((name) => name !== "").map((name) => name.toLowerCase());
}

export function namesAsTyped(value: Value | undefined): readonly string[] {
  return typeof value === "object" ? value : value === undefined ? [] : [String(value)];
}

export function namesInAll(key: string, ...lists: readonly Iterable<Item>[]): Set<string> {
  const names = new Set<string>();
  for (const list of lists) {
    for (const item of list) for (const name of namesIn(item, key)) names.add(name);
  }
  return names;
}

function numberIn({ values }: Item, key: string): number {
  return Number(values[key] ?? 0);
}

function isOnce({ kind, values: { happens } }: Item, does: Consequences | undefined): boolean {
  if (happens === "once" || happens === "always") return happens === "once";
  if (!REPEATING_KINDS.includes(kind.word)) return true;
  if (!does) return false;
  const isFree = does.pay === 0 && does.take.length === 0;
  return does.fight.length > 0 || (isFree && does.give.length + does.reward + does.experience > 0);
}

function requirementOf(item: Item): Requirement {
  const [all, none, some, during, has, lacks] = ["if", "unless", "either", "during", "has", "lacks"]
    .map((key) => namesIn(item, key));
  return { all, none, some, during, has, lacks, gold: numberIn(item, "purse"), level: numberIn(item, "rank") };
}

function consequencesOf(item: Item): Consequences {
  const [set, clear, give, take, open, fight, [go = ""], [end = ""]] = [
    "set",
    "clear",
    "give",
    "take",
    "open",
    "fight",
    "go",
    "end",
  ].map((key) => namesIn(item, key));
  const [level, pay, reward, experience, heal, hurt] = ["level", "pay", "reward", "experience", "heal", "hurt"]
    .map((key) => numberIn(item, key));
  return { set, clear, give, take, open, fight, level, pay, reward, experience, heal, hurt, go, end };
}
