import { registeredKinds } from "../../../../../world/registry.ts";
import { type FieldSpec, type Item, textOf } from "../../../../../world/schema.ts";
import { type KnownName, namesIn } from "../../../rules/editor/parts.ts";
import { artWord, isSameName, sortsOf } from "../../../rules/editor/references.ts";
import { picturesFor } from "../art/pictures.ts";
import type { EditorContext } from "../editor_context.ts";

/** Each once: the world's own, and then the built-in ones. */
export function knownNames({ app, editor }: EditorContext, sorts: readonly string[]): KnownName[] {
  const builtIn = registeredKinds().flatMap(({ builtInItems }) => builtInItems?.(sorts, app.storage) ?? []);
  const byName = new Map<string, KnownName>();
  for (
    const known of [...namesIn(editor.world, sorts), ...builtIn.map(({ name, kind }) => ({ name, sort: kind.word }))]
  ) {
    if (known.name !== "" && !byName.has(known.name.toLowerCase())) byName.set(known.name.toLowerCase(), known);
  }
  return [...byName.values()];
}

/** What an item's empty fields mean by its name alone, which has to be written out before it gets another. */
export function impliedValues(context: EditorContext, item: Item): [FieldSpec, string][] {
  return item.kind.fields.filter((field) => field.fallsBackOnName && textOf(item, field.key) === "").flatMap(
    (field) => {
      const use = field.type === "text" ? field.picture : undefined;
      const known = use ? picturesFor(context, use) : knownNames(context, sortsOf(field));
      const meant = known.find(({ name }) => isSameName(name, use ? artWord(item.name) : item.name));
      return meant ? [[field, meant.name]] : [];
    },
  );
}
