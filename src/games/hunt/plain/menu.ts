import type { Picked, PlainChoice } from "../../../ui/plain.ts";

/** Its value does what was chosen, given whatever was typed after its word. */
export interface Choice extends PlainChoice<(fields: readonly string[]) => void> {
  /** Why it is not allowed now. It is then left off the menu, and whoever types it is told this. */
  readonly refusal?: string;
  /** It is listed after all others, even the way back, so that scripts which choose by number still run. */
  readonly comesLast?: boolean;
  /** The longer list that it opens. */
  list?(): Menu;
}

export interface Menu {
  /** Said before the question. */
  readonly preface?: readonly string[];
  readonly question: string;
  readonly choices: readonly Choice[];
  /** They can be typed by a verb and a name, but have no line or number. */
  unlisted?(): Choice[];
  /** Why a line in lower case that is none of the choices is not allowed. */
  explain?(line: string): string | undefined;
}

export function allowed(choices: readonly Choice[]): Choice[] {
  return choices.filter(({ refusal }) => refusal === undefined).sort((a, b) => +!!a.comesLast - +!!b.comesLast);
}

export function explanationOf({ choices, explain }: Menu, line: string): string | undefined {
  const isMeant = ({ word, short, takes }: Choice): boolean =>
    line === word || line === short || (takes !== undefined && line.startsWith(`${word} `));
  return choices.find(isMeant)?.refusal ?? explain?.(line);
}

/** `drink ox` for `drink ox draught`, and `cast marsh wisp` for `cast marsh fire wisp`. */
export function partlyNamed(
  choices: readonly Choice[],
  [verb, ...rest]: readonly string[],
): Picked<Choice["value"]> | undefined {
  const prefix = `${verb.toLowerCase().replace(/^eat$/, "drink")} `;
  const alike = choices.filter(({ word }) => word.startsWith(prefix));
  for (let count = rest.length; count > 0 && !/^\d+$/.test(rest[0]); count--) {
    const fitting = count === rest.length ? alike : alike.filter(({ takes }) => takes !== undefined);
    // One that is refused is found too, so that the answer is the reason, and never some other good.
    const choice = findTyped(
      [...allowed(fitting), ...fitting],
      rest.slice(0, count),
      ({ word }) => word.slice(prefix.length),
    );
    if (choice) return { value: choice.value, fields: rest.slice(count) };
  }
  return undefined;
}

/** The item that was typed by its number, its name or a part of its name. Whole words count before parts of them. */
export function findTyped<T>(
  items: readonly T[],
  fields: readonly string[],
  nameOf: (item: T) => string,
): T | undefined {
  const typed = fields.join(" ").toLowerCase();
  if (/^\d+$/.test(typed)) return items[Number(typed) - 1];
  const tests = [
    (name: string): boolean => name === typed,
    (name: string): boolean => name.endsWith(` ${typed}`),
    (name: string): boolean => ` ${name} `.includes(` ${typed} `),
    (name: string): boolean => name.includes(typed),
    (name: string): boolean => typed.split(" ").every((word) => name.includes(word)),
  ];
  return tests.flatMap((test) => items.filter((item) => test(nameOf(item).toLowerCase()))).at(0);
}
