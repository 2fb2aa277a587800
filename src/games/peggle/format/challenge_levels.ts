import vineyard from "../../../../worlds/peggle/challenges/01-vineyard.sav" with { type: "text" };
import curling from "../../../../worlds/peggle/challenges/02-curling.sav" with { type: "text" };
import threeWishes from "../../../../worlds/peggle/challenges/03-three-wishes.sav" with { type: "text" };
import clockwork from "../../../../worlds/peggle/challenges/04-clockwork.sav" with { type: "text" };
import halfPipe from "../../../../worlds/peggle/challenges/05-half-pipe.sav" with { type: "text" };
import windmill from "../../../../worlds/peggle/challenges/06-windmill.sav" with { type: "text" };
import rainbow from "../../../../worlds/peggle/challenges/07-rainbow.sav" with { type: "text" };
import oasis from "../../../../worlds/peggle/challenges/08-oasis.sav" with { type: "text" };
import harp from "../../../../worlds/peggle/challenges/09-harp.sav" with { type: "text" };
import downpour from "../../../../worlds/peggle/challenges/10-downpour.sav" with { type: "text" };
import crownJewels from "../../../../worlds/peggle/challenges/11-crown-jewels.sav" with { type: "text" };
import pachinko from "../../../../worlds/peggle/challenges/12-pachinko.sav" with { type: "text" };
import bullseye from "../../../../worlds/peggle/challenges/13-bullseye.sav" with { type: "text" };
import shoal from "../../../../worlds/peggle/challenges/14-shoal.sav" with { type: "text" };
import galaxy from "../../../../worlds/peggle/challenges/15-galaxy.sav" with { type: "text" };
import type { BuiltIn } from "../../../files/kind.ts";
import type { Level } from "../rules/level.ts";
import { LEVEL_FILE } from "./level_file.ts";

/** Roughly from the easiest to the hardest. */
export const CHALLENGE_LEVELS: readonly BuiltIn<Level>[] = Object.entries({
  "01-vineyard": vineyard,
  "02-curling": curling,
  "03-three-wishes": threeWishes,
  "04-clockwork": clockwork,
  "05-half-pipe": halfPipe,
  "06-windmill": windmill,
  "07-rainbow": rainbow,
  "08-oasis": oasis,
  "09-harp": harp,
  "10-downpour": downpour,
  "11-crown-jewels": crownJewels,
  "12-pachinko": pachinko,
  "13-bullseye": bullseye,
  "14-shoal": shoal,
  "15-galaxy": galaxy,
}).map(([name, text]) => ({ path: `worlds/peggle/challenges/${name}.sav`, kind: LEVEL_FILE, text }));
