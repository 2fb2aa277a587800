import sunrise from "../../../../worlds/peggle/01-sunrise.sav" with { type: "text" };
import smile from "../../../../worlds/peggle/02-smile.sav" with { type: "text" };
import sweetheart from "../../../../worlds/peggle/03-sweetheart.sav" with { type: "text" };
import setSail from "../../../../worlds/peggle/04-set-sail.sav" with { type: "text" };
import liftOff from "../../../../worlds/peggle/05-lift-off.sav" with { type: "text" };
import bigFish from "../../../../worlds/peggle/06-big-fish.sav" with { type: "text" };
import snowflake from "../../../../worlds/peggle/07-snowflake.sav" with { type: "text" };
import billiards from "../../../../worlds/peggle/08-billiards.sav" with { type: "text" };
import butterfly from "../../../../worlds/peggle/09-butterfly.sav" with { type: "text" };
import nightOwl from "../../../../worlds/peggle/10-night-owl.sav" with { type: "text" };
import ringedPlanet from "../../../../worlds/peggle/11-ringed-planet.sav" with { type: "text" };
import whirlpool from "../../../../worlds/peggle/12-whirlpool.sav" with { type: "text" };
import rainyDay from "../../../../worlds/peggle/13-rainy-day.sav" with { type: "text" };
import theKeep from "../../../../worlds/peggle/14-the-keep.sav" with { type: "text" };
import jollyRoger from "../../../../worlds/peggle/15-jolly-roger.sav" with { type: "text" };
import type { BuiltIn } from "../../../files/kind.ts";
import type { Level } from "../rules/level.ts";
import { LEVEL_FILE } from "./level_file.ts";

/** From the easiest to the hardest. */
export const BUILT_IN_LEVELS: readonly BuiltIn<Level>[] = Object.entries({
  "01-sunrise": sunrise,
  "02-smile": smile,
  "03-sweetheart": sweetheart,
  "04-set-sail": setSail,
  "05-lift-off": liftOff,
  "06-big-fish": bigFish,
  "07-snowflake": snowflake,
  "08-billiards": billiards,
  "09-butterfly": butterfly,
  "10-night-owl": nightOwl,
  "11-ringed-planet": ringedPlanet,
  "12-whirlpool": whirlpool,
  "13-rainy-day": rainyDay,
  "14-the-keep": theKeep,
  "15-jolly-roger": jollyRoger,
}).map(([name, text]) => ({ path: `worlds/peggle/${name}.sav`, kind: LEVEL_FILE, text }));
