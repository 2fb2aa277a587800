import assert from "node:assert/strict";
import { automaticSaves, loadAutomatic } from "../../src/files/automatic.ts";
import { saveFile } from "../../src/files/saving.ts";
import { fileNameFor, Storage } from "../../src/files/storage.ts";
import { AutomaticCopy } from "../../src/ui/saving/automatic_copy.ts";
import { DATA_FOLDER, memoryStorage } from "../support/memory_disk.ts";
import { NOTE_FILE, notes, noteText } from "../support/note_kind.ts";

Deno.test("a file that was read is saved over, and one that changed since only after asking", () => {
  const { disk, storage } = memoryStorage({ "a.sav": noteText("old") });
  storage.load("a.sav", NOTE_FILE);
  saveFile(storage, "a.sav", NOTE_FILE, notes("mine"));
  disk.put("a.sav", noteText("edit"));
  assert.throws(() => saveFile(storage, "a.sav", NOTE_FILE, notes("new"), "unseen"), { obstacle: "changed" });
  assert.equal(disk.text("a.sav"), noteText("edit"));
  saveFile(storage, "a.sav", NOTE_FILE, notes("new"), "asked");
  assert.equal(disk.text("a.sav"), noteText("new"));
});

Deno.test("two copies that run at once do not silently overwrite each other", () => {
  const { disk, storage } = memoryStorage({ "a.sav": noteText("old") });
  const other = new Storage(disk, DATA_FOLDER, 2);
  for (const copy of [storage, other]) copy.load("a.sav", NOTE_FILE);
  for (const path of ["a.sav", "new.sav"]) saveFile(storage, path, NOTE_FILE, notes("first"));
  assert.throws(() => saveFile(other, "a.sav", NOTE_FILE, notes("second")), { obstacle: "changed" });
  assert.throws(() => saveFile(other, "new.sav", NOTE_FILE, notes("second")), { obstacle: "exists" });
});

Deno.test("a file that failed to load, or is of another kind, is never overwritten", () => {
  const { disk, storage } = memoryStorage({ "broken.sav": "format scores 1\nnoet", "other.sav": "format board 1" });
  assert.throws(() => storage.load("broken.sav", NOTE_FILE));
  for (const path of ["broken.sav", "other.sav"]) {
    assert.throws(() => saveFile(storage, path, NOTE_FILE, notes("new"), "asked"), { obstacle: "broken" });
  }
  assert.equal(disk.text("broken.sav"), "format scores 1\nnoet");
});

Deno.test("a file in the data folder stands in for built-in content of the same name", () => {
  const content = { path: "worlds/notes.sav", kind: NOTE_FILE, text: noteText("inside") };
  assert.deepEqual(memoryStorage().storage.builtIn(content), notes("inside"));
  assert.deepEqual(memoryStorage({ "worlds/notes.sav": noteText("own") }).storage.builtIn(content), notes("own"));
});

Deno.test("an automatic save is a file of its own that remembers where the work belongs", () => {
  const { disk, storage } = memoryStorage({ "saves/my game.sav": noteText("saved") });
  const paths = ["one", "two"].map((name) => {
    const copy = new AutomaticCopy(storage, "scores");
    copy.write(noteText(name), "saves/my game.sav");
    return copy.path!;
  });
  assert.equal(disk.text("saves/my game.sav"), noteText("saved"));
  assert.deepEqual(automaticSaves(storage, "scores").map(({ path }) => path), paths.toReversed());
  const { value, origin } = loadAutomatic(storage, paths[0], [NOTE_FILE]);
  assert.deepEqual([value, origin], [notes("one"), "/data/saves/my game.sav"]);
});

Deno.test("an automatic save of version 1 still knows its file, and that the file is unchanged", () => {
  const kept = `# Automatic save of "/data/saves/my game.sav" 34-5f6778ff\n${noteText("new")}`;
  const { disk, storage } = memoryStorage({ "saves/my game.sav": noteText("old"), "saves/automatic/a.sav": kept });
  const { value, origin } = loadAutomatic(storage, "saves/automatic/a.sav", [NOTE_FILE]);
  saveFile(storage, origin!, NOTE_FILE, value);
  assert.equal(disk.text("saves/my game.sav"), noteText("new"));
});

Deno.test("a name cannot lead out of its folder", () => {
  assert.deepEqual(["../../etc/passwd", "..", "/", "First steps", "世界"].map(fileNameFor), [
    "etc-passwd.sav",
    "untitled.sav",
    "untitled.sav",
    "first-steps.sav",
    "世界.sav",
  ]);
});

Deno.test("the first new game takes the seed, and later ones others", () => {
  const { storage } = memoryStorage({}, 42);
  const seeds = [storage.freshSeed(), storage.freshSeed(), storage.freshSeed()];
  assert.deepEqual([seeds[0], new Set(seeds).size], [42, 3]);
});
