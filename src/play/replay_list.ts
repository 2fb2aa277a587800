import { splitLine } from "../files/fields.ts";
import type { App } from "../ui/app.ts";
import { askForPath } from "../ui/saving/dialogs.ts";
import { age } from "../ui/saving/saves.ts";
import { Picker, type PickerItem } from "../ui/widgets/picker.ts";
import { printable } from "../base/words.ts";
import type { Playable } from "./controls.ts";
import { REPLAYS_FOLDER } from "./game_slot.ts";
import { openReplay } from "./start.ts";

const HEAD_BYTES = 4096;
const MOST_LISTED = 200;

/** Lists a game's kept replays, newest first, by the titles in their first lines. */
export function chooseReplay(app: App, playable: Playable): void {
  const { storage } = app;
  const open = (path: string): void => openReplay(app, playable, path);
  const isOfGame = new RegExp(`^\\s*section\\s+start\\s+${playable.format.saveKind.word}\\b`, "im");
  const items = storage.list(...REPLAYS_FOLDER).filter(({ kind }) => kind === "replay")
    .flatMap(({ path, name, modified }): PickerItem[] => {
      const head = new TextDecoder().decode(storage.disk.read(path, HEAD_BYTES));
      const line = printable(/^title .*/m.exec(head)?.[0].trimEnd() ?? "");
      const label = splitLine(line, 0, line.length).fields[1] ?? name;
      return isOfGame.test(head) ? [{ label, note: age(modified), run: () => open(path) }] : [];
    }).slice(0, MOST_LISTED);
  const another = {
    label: "Another file…",
    note: items.length === 0 ? "Each game that you finish is kept here" : "",
    run: () => askForPath(app, "Watch a replay", "Watch", "", open),
  };
  app.push(new Picker(app, { title: "Replays", verb: "Watch", width: 70, items: [...items, another] }));
}
