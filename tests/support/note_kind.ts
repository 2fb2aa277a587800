import type { SavedKind } from "../../src/files/kind.ts";
import { record } from "../../src/files/records.ts";

export interface Note {
  name: string;
  cash: number;
  angle: number;
  colour: string;
}

/** A small kind of file with a field of each sort, for testing the grammar and saving apart from any game. */
export const NOTE_FILE: SavedKind<Note[]> = {
  word: "scores",
  read(source) {
    const notes: Note[] = [];
    source.readRecords({
      note: record("A note.", (line) => {
        notes.push({
          name: line.text("the name"),
          cash: line.hasMore ? line.money("the cash", { least: 0 }) : 0,
          angle: line.hasMore ? line.decimal("the angle") : 0,
          colour: line.hasMore ? line.word("the colour", ["blue", "orange"]) : "blue",
        });
      }),
    });
    return notes;
  },
  write: (notes, out) =>
    notes.forEach(({ name, cash, angle, colour }) => out.record("note", name, cash, angle, colour)),
  describe: (notes) => `${notes.length} notes`,
};

export function notes(...names: string[]): Note[] {
  return names.map((name) => ({ name, cash: 0, angle: 0, colour: "blue" }));
}

export function noteText(...names: string[]): string {
  return ["format scores 1", ...names.map((name) => `note ${name} 0 0 blue`), ""].join("\n");
}
