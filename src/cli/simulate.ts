import { addSimulateHunt } from "./simulate_hunt.ts";
import { addSimulateMonopoly } from "./simulate_monopoly.ts";
import { addSimulatePeggle } from "./simulate_peggle.ts";
import { addSimulateWorld } from "./simulate_world.ts";
import { type GetContext, type Parent, refuseUnknownCommand } from "./subcommand.ts";

export function addSimulate(program: Parent, context: GetContext): void {
  const simulate = program.command("simulate").description("play without a screen, and report");
  for (const add of [addSimulateWorld, addSimulateHunt, addSimulatePeggle, addSimulateMonopoly]) add(simulate, context);
  simulate.allowExcessArguments().action(() => refuseUnknownCommand(simulate));
}
