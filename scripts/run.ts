// `deno task run`: the program as the binary is, but with the checkout as its data folder.
import { main } from "../src/cli/main.ts";

const checkout = Deno.cwd();
if (!Deno.env.get("QUARTET_HOME")) Deno.env.set("QUARTET_HOME", checkout);
// A task starts in the checkout, but a relative FILE is relative to where it was typed.
Deno.chdir(Deno.env.get("INIT_CWD") ?? checkout);
await main(Deno.args);
