import { registeredKinds } from "../../../../../world/registry.ts";
import { type KnownName, namesIn } from "../../../rules/editor/parts.ts";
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
