import type { CommandUnknownOpts } from "commander";
import { WrongCall } from "../base/failure.ts";
import { suggestion } from "../base/near_miss.ts";
import { inQuotes, listed } from "../base/words.ts";
import type { Context } from "./context.ts";

/** The command that a subcommand is added to. */
export type Parent = CommandUnknownOpts;

/** To be called in a command's action, when the options have been parsed. */
export type GetContext = () => Context;

export function refuseUnknownCommand(parent: Parent): never {
  const names = parent.commands.map((command) => command.name());
  const [typed] = parent.args;
  const choices = `"${parent.name()}" is followed by ${listed(names, "or")}.`;
  if (typed === undefined) throw new WrongCall(choices);
  throw new WrongCall(`${inQuotes(typed)} is not a command.${suggestion(typed, names) || ` ${choices}`}`);
}
