/** How a game's rules and tiles differ from the built-in ones. A save carries that, to go on the same anywhere. */

import { type Field, formatRecord } from "../../../files/fields.ts";
import { nameField } from "../../../files/line.ts";
import { embeddedDefaults } from "../../../files/parse.ts";
import { record, type RecordReaders } from "../../../files/records.ts";
import type { Writer } from "../../../files/writer.ts";
import { recordFields } from "../../../world/format/item_writer.ts";
import { allMaps } from "../../../world/maps.ts";
import type { Item } from "../../../world/schema.ts";
import { GROUNDS, mergedTiles, type Tile, TileTable } from "../../../world/tiles.ts";
import { standardTiles, tileTableOf } from "../../../world/format/tiles_file.ts";
import type { World } from "../../../world/world.ts";
import type { Land } from "../rules/land.ts";
import type { Growth, RuleTable } from "../rules/rule_table.ts";
import { type RuleSet, standardRules } from "./rules_file.ts";
import { namesInAll } from "./scripts.ts";
import { SETTING_NAMES, settingKeyword } from "./settings.ts";

type RecordFields = readonly [keyword: string, ...fields: Field[]];

/** What a tile is in play, apart from its looks. */
export type Terrain = Pick<Tile, "ground" | "phrase">;

/** The monsters, moves and goods that a player's table adds or changes, as records for the top of a world. */
export function houseItems({ items }: RuleSet): Item[] {
  const usual = standardRules().items.all;
  const usualLines = new Set(usual.map(itemText));
  const own = items.all.slice(usual.length);
  // A line as the built-in table has it still counts if it undoes an earlier change.
  const changedNames = new Set(own.filter((item) => !usualLines.has(itemText(item))).map(nameOf));
  return own.filter((item) => changedNames.has(nameOf(item))).map((item) => ({ ...item, line: 0 }));
}

export function terrainReaders(terrains: Map<string, Terrain>): RecordReaders {
  return {
    terrain: record("What a tile is in this game, whatever the table of tiles says.", (line) => {
      const word = line.text("the tile", { refers: ["tile"] }).toLowerCase();
      const ground = line.word("the ground", GROUNDS);
      const usual = standardTiles().has(word) ? standardTiles().get(word).phrase : word;
      terrains.set(word, { ground, phrase: line.hasMore ? line.text("the phrase") : usual });
    }),
  };
}

/** The tiles of a saved game's world, with the terrains of those that it has or can come to have. */
export function tilesUnder(world: World, terrains: ReadonlyMap<string, Terrain>): TileTable {
  const table = tileTableOf(embeddedDefaults(), world.art);
  if (terrains.size === 0) return table;
  const words = new Set([
    ...allMaps(world).flatMap(({ tileWords }) => tileWords.map((word) => word.toLowerCase())),
    ...namesInAll("to", world.recordList.of("change")),
    ...namesInAll("tile", ...allMaps(world).map((map) => map.entitiesOf("patch"))),
  ]);
  const defined = new Map(table.set.tiles.map((tile) => [tile.word, tile]));
  const tiles = [...words].flatMap((word) => {
    const terrain = terrains.get(word);
    return terrain ? { ...defined.get(word) ?? table.get(word), ...terrain } : [];
  });
  return new TileTable(mergedTiles(table.set, { tiles, floors: [] }));
}

export function writeHouseRules({ table, tiles, world }: Land, out: Writer): void {
  const worldTiles = tileTableOf(embeddedDefaults(), world.art);
  const usual = [
    ...tableRecords(standardRules()),
    ...tiles.map(({ word }) => terrainRecord(worldTiles.get(word))),
  ];
  const usualLines = new Set(usual.map(recordText));
  const changes = [...tableRecords(table), ...tiles.map(terrainRecord)]
    .filter((fields) => !usualLines.has(recordText(fields)));
  if (changes.length > 0) out.comments(["# Where this game's rules differ from the built-in ones."]);
  for (const [keyword, ...fields] of changes) out.record(keyword, ...fields);
}

function tableRecords({ settings, dangers, kinds, classes }: RuleTable): RecordFields[] {
  return [
    ...SETTING_NAMES.map((name): RecordFields => [settingKeyword(name), settings[name]]),
    ...Object.entries(dangers)
      .map(([danger, { chance, levels, monsters }]): RecordFields => ["danger", danger, chance, levels, monsters]),
    ...Object.entries(kinds).map(([kind, growths]): RecordFields => ["kind", kind, ...growthFields(growths)]),
    ...classes.flatMap(({ name, growth, description, kit }): RecordFields[] => [
      ["class", nameField(name), ...growthFields(growth)],
      ["about", nameField(name), nameField(description)],
      ["kit", nameField(name), ...kit.map(nameField)],
    ]),
  ];
}

function growthFields(growths: Readonly<Record<string, Growth>>): Field[] {
  return Object.entries(growths).flatMap(([name, { lower, upper }]) => [name, lower, upper]);
}

function terrainRecord({ word, ground, phrase }: Tile): RecordFields {
  return ["terrain", nameField(word), ground, nameField(phrase)];
}

function recordText([keyword, ...fields]: RecordFields): string {
  return formatRecord(keyword, fields);
}

function itemText(item: Item): string {
  return formatRecord(item.kind.word, recordFields(item));
}

function nameOf({ name }: Item): string {
  return name.toLowerCase();
}
