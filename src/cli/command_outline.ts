import type { Parent } from "./subcommand.ts";

/** What may be typed as a value: one of some words, or a path. With no words, nothing can be suggested. */
export type Values = readonly string[] | "files" | "folders";

export interface Word {
  readonly name: string;
  readonly about: string;
}

/** An option under one of its names. One that takes a value has `values`. */
export interface OptionOutline extends Word {
  readonly values?: Values;
}

/** All that can follow one command. */
export interface CommandOutline {
  /** The words that lead to it: "quartet simulate hunt". */
  readonly path: string;
  readonly commands: readonly Word[];
  /** Those of the commands above it too. */
  readonly options: readonly OptionOutline[];
  readonly values: Values;
}

/** A command and all below it, as their definitions have them. */
export function outlineOf(command: Parent, above?: CommandOutline): CommandOutline[] {
  const own = command.createHelp().visibleOptions(command).flatMap((option) => {
    const placeholder = /[<[](\w+)/.exec(option.flags)?.[1];
    const values = placeholder === undefined ? undefined : choicesOf(option) ?? pathsFor(placeholder);
    return [option.long, option.short].flatMap((name) => name ? [{ name, about: option.description, values }] : []);
  });
  const inherited = above?.options.filter(({ name }) => !own.some((option) => option.name === name)) ?? [];
  const [argument] = command.registeredArguments;
  const outline: CommandOutline = {
    path: above ? `${above.path} ${command.name()}` : command.name(),
    commands: command.commands.map((below) => ({ name: below.name(), about: below.description() })),
    options: [...own, ...inherited],
    values: argument ? choicesOf(argument) ?? "files" : [],
  };
  return [outline, ...command.commands.flatMap((below) => outlineOf(below, outline))];
}

/** `oneOf` leaves its choices on the reader that it makes. */
function choicesOf(definition: object): readonly string[] | undefined {
  return (definition as { parseArg?: { choices?: readonly string[] } }).parseArg?.choices;
}

function pathsFor(placeholder: string): Values {
  return placeholder === "DIR" ? "folders" : ["FILE", "OUT"].includes(placeholder) ? "files" : [];
}
