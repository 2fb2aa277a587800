/** Carries the changes to a world's sprites over to the lines of its file. */

import { formatField, quoted } from "../../files/fields.ts";
import type { Draft } from "../../files/revision/draft.ts";
import { alignedWith, respelled, tailOf, tokensOf } from "../../files/revision/tokens.ts";
import { type Sprite, spriteKey, type TypedSprite } from "../../base/sprite.ts";
import { pixelsText, type SpriteText, spriteText } from "./art_writer.ts";

export function linesOf({ typed }: Sprite): number[] {
  return typed ? [typed, ...typed.legends, ...typed.rows].map(({ line }) => line) : [];
}

/** In any order. */
export function areSameSprites(before: readonly Sprite[], after: readonly Sprite[]): boolean {
  const old = new Map(before.map((sprite) => [spriteKey(sprite), sprite]));
  return before.length === after.length && after.every((sprite) => {
    const was = old.get(spriteKey(sprite));
    return was !== undefined && JSON.stringify(spriteText(was)) === JSON.stringify(spriteText(sprite));
  });
}

/** `before` are the sprites that the file was read as. */
export function editSprites(before: readonly Sprite[], after: readonly Sprite[], draft: Draft): void {
  const old = new Map(before.map((sprite) => [spriteKey(sprite), sprite]));
  const keys = new Set(after.map(spriteKey));
  const gone = new Map(before.filter((each) => !keys.has(spriteKey(each))).map((each) => [typedRows(each), each]));
  for (const sprite of after) {
    // One under a new name is known by the rows that it was read with.
    const was = old.get(spriteKey(sprite)) ?? gone.get(typedRows(sprite));
    if (was?.typed && old.delete(spriteKey(was))) {
      editSprite(was.typed, spriteText(was, was.typed), spriteText(sprite, was.typed), draft);
    } else {
      const { head, legends, rows } = spriteText(sprite, sprite.typed);
      for (const text of ["", head, ...legends, ...rows.map(pixelsText)]) draft.append(text);
    }
  }
  for (const sprite of old.values()) linesOf(sprite).forEach((line) => draft.remove(line));
}

function typedRows({ typed }: Sprite): string {
  return typed?.rows.map(({ text }) => text).join("\n") ?? "";
}

function editSprite(typed: TypedSprite, old: SpriteText, fresh: SpriteText, draft: Draft): void {
  if (old.head !== fresh.head) draft.replace(typed.line, fresh.head + tailOf(draft.text(typed.line)));
  const lastLegend = typed.legends.at(-1)?.line;
  for (const text of fresh.legends.slice(typed.legends.length)) {
    draft.insertAfter(lastLegend ?? typed.line, alignedWith(lastLegend ? draft.text(lastLegend) : "", text));
  }
  const lines = new Set(typed.rows.map(({ line }) => line));
  for (const line of lines) {
    const rows = typed.rows.flatMap((row, y) => row.line === line ? [y] : []);
    const changes = rows.flatMap((y, at): [number, string | undefined][] =>
      old.rows[y] === fresh.rows[y] ? [] : [[at + 1, fresh.rows[y] && formatField(quoted(fresh.rows[y]))]]
    );
    if (rows[0] >= fresh.rows.length) draft.remove(line);
    else if (changes.length > 0) {
      draft.replace(line, respelled(draft.text(line), tokensOf(draft.text(line)), new Map(changes)));
    }
  }
  const last = Math.max(...lines);
  for (const row of fresh.rows.slice(typed.rows.length)) {
    draft.insertAfter(last, alignedWith(draft.text(last), pixelsText(row)));
  }
}
