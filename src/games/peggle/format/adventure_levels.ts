import molehills from "../../../../worlds/peggle/adventure/01-molehills.sav" with { type: "text" };
import mineCarts from "../../../../worlds/peggle/adventure/02-mine-carts.sav" with { type: "text" };
import cinderHill from "../../../../worlds/peggle/adventure/03-cinder-hill.sav" with { type: "text" };
import bedsheet from "../../../../worlds/peggle/adventure/04-bedsheet.sav" with { type: "text" };
import pumpkin from "../../../../worlds/peggle/adventure/05-pumpkin.sav" with { type: "text" };
import belfry from "../../../../worlds/peggle/adventure/06-belfry.sav" with { type: "text" };
import breakers from "../../../../worlds/peggle/adventure/07-breakers.sav" with { type: "text" };
import anchor from "../../../../worlds/peggle/adventure/08-anchor.sav" with { type: "text" };
import lighthouse from "../../../../worlds/peggle/adventure/09-lighthouse.sav" with { type: "text" };
import jellyfish from "../../../../worlds/peggle/adventure/10-jellyfish.sav" with { type: "text" };
import scallop from "../../../../worlds/peggle/adventure/11-scallop.sav" with { type: "text" };
import eightArms from "../../../../worlds/peggle/adventure/12-eight-arms.sav" with { type: "text" };
import greatPyramid from "../../../../worlds/peggle/adventure/13-great-pyramid.sav" with { type: "text" };
import hourglass from "../../../../worlds/peggle/adventure/14-hourglass.sav" with { type: "text" };
import scarab from "../../../../worlds/peggle/adventure/15-scarab.sav" with { type: "text" };
import igloo from "../../../../worlds/peggle/adventure/16-igloo.sav" with { type: "text" };
import penguin from "../../../../worlds/peggle/adventure/17-penguin.sav" with { type: "text" };
import iceCrystal from "../../../../worlds/peggle/adventure/18-ice-crystal.sav" with { type: "text" };
import daisy from "../../../../worlds/peggle/adventure/19-daisy.sav" with { type: "text" };
import honeycomb from "../../../../worlds/peggle/adventure/20-honeycomb.sav" with { type: "text" };
import snail from "../../../../worlds/peggle/adventure/21-snail.sav" with { type: "text" };
import bigWheel from "../../../../worlds/peggle/adventure/22-big-wheel.sav" with { type: "text" };
import duckShoot from "../../../../worlds/peggle/adventure/23-duck-shoot.sav" with { type: "text" };
import bigDipper from "../../../../worlds/peggle/adventure/24-big-dipper.sav" with { type: "text" };
import comet from "../../../../worlds/peggle/adventure/25-comet.sav" with { type: "text" };
import orrery from "../../../../worlds/peggle/adventure/26-orrery.sav" with { type: "text" };
import saucer from "../../../../worlds/peggle/adventure/27-saucer.sav" with { type: "text" };
import rakedSand from "../../../../worlds/peggle/adventure/28-raked-sand.sav" with { type: "text" };
import pagoda from "../../../../worlds/peggle/adventure/29-pagoda.sav" with { type: "text" };
import balance from "../../../../worlds/peggle/adventure/30-balance.sav" with { type: "text" };
import type { BuiltIn } from "../../../files/kind.ts";
import type { Level } from "../rules/level.ts";
import { LEVEL_FILE } from "./level_file.ts";

/** In the order in which they are played: three for each power. */
export const ADVENTURE_LEVELS: readonly BuiltIn<Level>[] = Object.entries({
  "01-molehills": molehills,
  "02-mine-carts": mineCarts,
  "03-cinder-hill": cinderHill,
  "04-bedsheet": bedsheet,
  "05-pumpkin": pumpkin,
  "06-belfry": belfry,
  "07-breakers": breakers,
  "08-anchor": anchor,
  "09-lighthouse": lighthouse,
  "10-jellyfish": jellyfish,
  "11-scallop": scallop,
  "12-eight-arms": eightArms,
  "13-great-pyramid": greatPyramid,
  "14-hourglass": hourglass,
  "15-scarab": scarab,
  "16-igloo": igloo,
  "17-penguin": penguin,
  "18-ice-crystal": iceCrystal,
  "19-daisy": daisy,
  "20-honeycomb": honeycomb,
  "21-snail": snail,
  "22-big-wheel": bigWheel,
  "23-duck-shoot": duckShoot,
  "24-big-dipper": bigDipper,
  "25-comet": comet,
  "26-orrery": orrery,
  "27-saucer": saucer,
  "28-raked-sand": rakedSand,
  "29-pagoda": pagoda,
  "30-balance": balance,
}).map(([name, text]) => ({ path: `worlds/peggle/adventure/${name}.sav`, kind: LEVEL_FILE, text }));
