import sunrise from "../../../../worlds/peggle/01-sunrise.sav" with { type: "text" };
import smile from "../../../../worlds/peggle/02-smile.sav" with { type: "text" };
import liftOff from "../../../../worlds/peggle/03-lift-off.sav" with { type: "text" };
import sweetheart from "../../../../worlds/peggle/04-sweetheart.sav" with { type: "text" };
import setSail from "../../../../worlds/peggle/05-set-sail.sav" with { type: "text" };
import bigFish from "../../../../worlds/peggle/06-big-fish.sav" with { type: "text" };
import butterfly from "../../../../worlds/peggle/07-butterfly.sav" with { type: "text" };
import snowflake from "../../../../worlds/peggle/08-snowflake.sav" with { type: "text" };
import billiards from "../../../../worlds/peggle/09-billiards.sav" with { type: "text" };
import ringedPlanet from "../../../../worlds/peggle/10-ringed-planet.sav" with { type: "text" };
import nightOwl from "../../../../worlds/peggle/11-night-owl.sav" with { type: "text" };
import rainyDay from "../../../../worlds/peggle/12-rainy-day.sav" with { type: "text" };
import whirlpool from "../../../../worlds/peggle/13-whirlpool.sav" with { type: "text" };
import jollyRoger from "../../../../worlds/peggle/14-jolly-roger.sav" with { type: "text" };
import theKeep from "../../../../worlds/peggle/15-the-keep.sav" with { type: "text" };
import type { BuiltIn } from "../../../files/kind.ts";
import type { Level } from "../rules/level.ts";
import { LEVEL_FILE } from "./level_file.ts";

/** From the easiest to the hardest. */
export const BUILT_IN_LEVELS: readonly BuiltIn<Level>[] = Object.entries({
  "01-sunrise": sunrise,
  "02-smile": smile,
  "03-lift-off": liftOff,
  "04-sweetheart": sweetheart,
  "05-set-sail": setSail,
  "06-big-fish": bigFish,
  "07-butterfly": butterfly,
  "08-snowflake": snowflake,
  "09-billiards": billiards,
  "10-ringed-planet": ringedPlanet,
  "11-night-owl": nightOwl,
  "12-rainy-day": rainyDay,
  "13-whirlpool": whirlpool,
  "14-jolly-roger": jollyRoger,
  "15-the-keep": theKeep,
}).map(([name, text]) => ({ path: `worlds/peggle/${name}.sav`, kind: LEVEL_FILE, text }));
