import { floorText, spriteText, tileText } from "../../src/world/format/art_writer.ts";
import { allMaps } from "../../src/world/maps.ts";
import type { World } from "../../src/world/world.ts";
import "../support/world_kinds.ts";

/** Three maps, in rows and in cells, with records and art among them. */
export const MANY_MAPS = `# A hill with a cave in it.
format world 1
title "The <Hill> & \\"Dale\\""
size 6 3
legend . grass
legend ~ water
legend m Moss
row 0 "..~~.."
row 1 ".m...."
start home 0 0
miner Ada 4 1 2 840  # she digs

# Below the hill.
map cave
legend # wall
row 0 "#####"
row 1 "#m~m#"
row 2 "#####"
boss Worm 3 1 Guardian 1
intro "It is damp here."
tile moss easy , 2d6a3e phrase "soft moss" on peat
floor peat 332211

sprite moss
legend g 2d6a3e  # the dark
legend l 88cc66
pixels "gl"
pixels "lg"

map "Old Mill"
size 4 2
background sand 1 1
ore lump 2 0
vein seam 3 1 9000

sprite miner frames 2 for entity
legend r ff0000
pixels "r. .r"
pixels "rr rr"
`;

/** All that a world says, whatever the order and the form of its lines. */
export function contentsOf(world: World) {
  const maps = allMaps(world).map((map) => {
    const entities = [...map.entities()].map(({ kind, name, x, y, values, extra }) =>
      JSON.stringify([kind.word, name, x, y, values, extra])
    );
    return [map.name, map.width, Array.from(map.tiles, (number) => map.tileWords[number]).join(), entities.sort()];
  });
  const records = world.records.map(({ kind, name, values }) => JSON.stringify([kind.word, name, values]));
  const { tiles, floors, sprites } = world.art;
  const art = [
    ...tiles.map(tileText),
    ...floors.map(floorText),
    ...sprites.map((each) => JSON.stringify(spriteText(each))),
  ];
  return [maps, records.sort(), art.sort()];
}
