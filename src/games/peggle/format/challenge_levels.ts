import vineyard from "../../../../worlds/peggle/challenges/01-vineyard.sav" with { type: "text" };
import downpour from "../../../../worlds/peggle/challenges/02-downpour.sav" with { type: "text" };
import curling from "../../../../worlds/peggle/challenges/03-curling.sav" with { type: "text" };
import halfPipe from "../../../../worlds/peggle/challenges/04-half-pipe.sav" with { type: "text" };
import windmill from "../../../../worlds/peggle/challenges/05-windmill.sav" with { type: "text" };
import harp from "../../../../worlds/peggle/challenges/06-harp.sav" with { type: "text" };
import clockwork from "../../../../worlds/peggle/challenges/07-clockwork.sav" with { type: "text" };
import crownJewels from "../../../../worlds/peggle/challenges/08-crown-jewels.sav" with { type: "text" };
import shoal from "../../../../worlds/peggle/challenges/09-shoal.sav" with { type: "text" };
import bullseye from "../../../../worlds/peggle/challenges/10-bullseye.sav" with { type: "text" };
import rainbow from "../../../../worlds/peggle/challenges/11-rainbow.sav" with { type: "text" };
import oasis from "../../../../worlds/peggle/challenges/12-oasis.sav" with { type: "text" };
import pachinko from "../../../../worlds/peggle/challenges/13-pachinko.sav" with { type: "text" };
import threeWishes from "../../../../worlds/peggle/challenges/14-three-wishes.sav" with { type: "text" };
import galaxy from "../../../../worlds/peggle/challenges/15-galaxy.sav" with { type: "text" };
import type { BuiltIn } from "../../../files/kind.ts";
import type { Level } from "../rules/level.ts";
import { LEVEL_FILE } from "./level_file.ts";

/** Roughly from the easiest to the hardest. */
export const CHALLENGE_LEVELS: readonly BuiltIn<Level>[] = Object.entries({
  "01-vineyard": vineyard,
  "02-downpour": downpour,
  "03-curling": curling,
  "04-half-pipe": halfPipe,
  "05-windmill": windmill,
  "06-harp": harp,
  "07-clockwork": clockwork,
  "08-crown-jewels": crownJewels,
  "09-shoal": shoal,
  "10-bullseye": bullseye,
  "11-rainbow": rainbow,
  "12-oasis": oasis,
  "13-pachinko": pachinko,
  "14-three-wishes": threeWishes,
  "15-galaxy": galaxy,
}).map(([name, text]) => ({ path: `worlds/peggle/challenges/${name}.sav`, kind: LEVEL_FILE, text }));
