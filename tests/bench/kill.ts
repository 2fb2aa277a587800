import { damagedAfterKills } from "../support/killing.ts";
import { Sandbox } from "../support/pty.ts";
import type { Benchmark } from "./harness.ts";

export const measure: Benchmark = async (report) => {
  await using sandbox = new Sandbox();
  const damaged = await damagedAfterKills(sandbox, 200);
  report({ what: "damaged files after 200 kills while saving", value: damaged, atMost: 0 });
};
