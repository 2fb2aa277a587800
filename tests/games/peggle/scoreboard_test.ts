import { GAME } from "../../../src/games/peggle/whole_game.ts";
import { Driver, withImages } from "../../support/driver.ts";
import { FAR_ORANGE, levelText } from "./helpers.ts";

Deno.test("a master's remark is left out where a word of it would be broken", () => {
  const files = { "l.sav": levelText("power fireball", "peg green 61 30", FAR_ORANGE) };
  const afterHit = (width: number, height: number) =>
    new Driver({ width, height, look: withImages("sixel"), files }).open(GAME, { file: "l.sav" }).press("space").wait(
      1,
    );
  afterHit(160, 48).expect("Ignition.");
  afterHit(80, 24).expect("Nova").expectNo("Ignition");
});
