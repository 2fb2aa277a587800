// Against the real Tiled, and the examples where Debian puts them.
import assert from "node:assert/strict";
import { embeddedDefaults } from "../../src/files/parse.ts";
import { Canvas } from "../../src/ui/pixels/canvas.ts";
import { readPng } from "../../src/ui/pixels/png.ts";
import { WORLD_FILE } from "../../src/world/format/world_file.ts";
import { Painter } from "../../src/world/painting/painter.ts";
import { sceneOf } from "../../src/world/painting/world_scene.ts";
import FROZEN from "../frozen/world-1.sav" with { type: "text" };
import { read } from "../support/file_properties.ts";
import { HAS_PERMISSIONS } from "../support/program.ts";
import { programTest, type Sandbox } from "../support/pty.ts";
import { MANY_MAPS } from "../world/many_maps.ts";

const EXAMPLES = "/usr/share/doc/tiled/examples";
const succeeds = (line: string) =>
  HAS_PERMISSIONS && new Deno.Command("sh", { args: ["-c", line] }).outputSync().success;
const HAS_TILED = succeeds("command -v tiled && command -v tmxrasterizer");

async function qt(sandbox: Sandbox, line: string) {
  const { status, stderr } = await sandbox.shell(`QT_QPA_PLATFORM=offscreen ${line}`);
  assert.equal(status, 0, stderr);
}

/** The share of the pixels that the painter and tmxrasterizer make clearly different. */
async function shareUnlike(sandbox: Sandbox, map: string, text: string, zoom: number, options = "") {
  await qt(sandbox, `tmxrasterizer --no-smoothing ${options} ${map} drawn.png`);
  const world = read(WORLD_FILE, text);
  const [ours, theirs] = [0, 0].map(() => new Canvas(world.width * zoom, world.height * zoom, 0));
  theirs.stamp(readPng({ name: "drawn.png", content: Deno.readFileSync(sandbox.path("drawn.png")) }), 0, 0);
  new Painter(embeddedDefaults(), world).paint(ours, sceneOf(world), { x: 0, y: 0, zoom });
  const differ = (a: number, b: number) => [0, 8, 16].some((bit) => Math.abs((a >> bit & 255) - (b >> bit & 255)) > 3);
  return ours.pixels.filter((colour, at) => differ(colour, theirs.pixels[at])).length / ours.pixels.length;
}

programTest("Tiled draws an exported world as the same picture, even under a name with a colon", async (sandbox) => {
  sandbox.write("w.sav", FROZEN);
  for (const out of ["out/w.tmj", "a:b.tmx"]) {
    assert.equal((await sandbox.run(["export", "w.sav", "--to", "tiled", "-o", out])).status, 0);
    assert.equal(await shareUnlike(sandbox, out, FROZEN, 8), 0);
  }
}, !HAS_TILED);

programTest("a world that Tiled has saved, in either format, comes back byte for byte", async (sandbox) => {
  sandbox.write("w.sav", MANY_MAPS);
  for (const [out, format, saved] of [["w.tmj", "tmx", "saved.tmx"], ["w.tmx", "json", "saved.tmj"]]) {
    await sandbox.run(["export", "w.sav", "--to", "tiled", "-o", out]);
    await qt(sandbox, `tiled --export-map ${format} ${out} ${saved}`);
    assert.match(sandbox.read(saved), /tiledversion/);
    assert.equal((await sandbox.run(["import", saved, "-o", `${saved}.sav`])).status, 0);
    assert.equal(sandbox.read(`${saved}.sav`), MANY_MAPS);
  }
}, !HAS_TILED);

programTest(
  "Tiled's orthogonal examples look as Tiled draws them, and an isometric one is refused",
  async (sandbox) => {
    const examples = [["desert.tmx", 32], ["sewers.tmx", 24], ["rpg/island.tmx", 16]] as const;
    for (const [name, zoom] of examples) {
      assert.equal((await sandbox.run(["import", `${EXAMPLES}/${name}`, "-o", `${zoom}.sav`])).status, 0);
      const text = sandbox.read(`${zoom}.sav`).replace(/^start .*/m, "");
      assert.equal(await shareUnlike(sandbox, `${EXAMPLES}/${name}`, text, zoom, "--hide-layer Objects"), 0, name);
    }
    const { status, stderr } = await sandbox.run([
      "import",
      `${EXAMPLES}/isometric_grass_and_water.tmx`,
      "-o",
      "no/x.sav",
    ]);
    assert.match(stderr, /"isometric", and only an orthogonal map/);
    assert.deepEqual([status, sandbox.list("no")], [1, []]);
  },
  !HAS_TILED || !succeeds(`test -f ${EXAMPLES}/desert.tmx`),
);
