import { basename } from "../../base/paths.ts";
import { automaticSaveOf, automaticSaves, discardAutomatic } from "../../files/automatic.ts";
import type { KindWord } from "../../files/catalogue.ts";
import type { App } from "../app.ts";
import { Dialog } from "../widgets/dialog.ts";
import { keyName } from "../key_bar.ts";
import { FormDialog } from "../widgets/form_dialog.ts";
import { Picker, type PickerItem } from "../widgets/picker.ts";
import { TextField } from "../widgets/text_field.ts";
import type { Origin } from "./save_slot.ts";
import { age, savesOf, shownPath, typedPath } from "./saves.ts";

export function askForPath(
  app: App,
  title: string,
  verb: string,
  suggestion: string,
  use: (path: string) => void,
): void {
  const field = new TextField(suggestion, 1024);
  const about = "A name in the saves folder, or a path with a slash in it.";
  app.push(
    new FormDialog(app, {
      title,
      verb,
      width: 64,
      rows: () => [{ label: "File", controls: [field], about }],
      check: () => field.text.trim() === "" ? "Type a name first." : undefined,
      submit: () => use(typedPath(app.storage, field.text.trim())),
    }),
  );
}

/** Lists the saves of some kinds, with the file of the work in hand first, and without its automatic save. */
export function chooseSave(
  app: App,
  kinds: readonly KindWord[],
  use: (path: string) => void,
  inHand: Origin = {},
): void {
  const { storage } = app;
  const first = inHand.path !== undefined && storage.exists(inHand.path) ? [inHand.path] : [];
  const others = savesOf(storage, ...kinds)
    .filter(({ path }) => path !== inHand.automaticPath)
    .filter(({ path }) => !first.some((own) => storage.disk.resolve(own) === storage.disk.resolve(path)));
  const items: PickerItem[] = [
    ...first.map((path) => ({ label: basename(path), note: "go back to it, as it was saved", run: () => use(path) })),
    ...others.map(({ path, name, isAutomatic, origin, modified }) => ({
      label: isAutomatic ? `Automatic save${origin ? ` of ${basename(origin)}` : ""}` : name,
      note: age(modified),
      run: () => use(path),
    })),
    { label: "Another file…", run: () => askForPath(app, "Load", "Load", "", use) },
  ];
  app.push(new Picker(app, { title: "Load", verb: "Load", items }));
}

/**
 * Offers the newest automatic save of a kind, if there is one: of the file at `origin` if that is given, else of any.
 * An editor calls it as it starts.
 */
export function offerAutomatic(
  app: App,
  kind: KindWord,
  origin: string | undefined,
  use: (path: string) => void,
): void {
  const { storage } = app;
  const save = origin === undefined ? automaticSaves(storage, kind)[0] : automaticSaveOf(storage, origin, kind);
  if (!save) return;
  const subject = save.origin === undefined ? "" : ` to ${shownPath(storage, save.origin)}`;
  app.push(
    new Dialog(app, {
      title: "Continue where you left off?",
      body: [`Unsaved changes${subject} were kept in an automatic save, ${age(save.modified)}.`],
      buttons: [
        { label: "Continue", key: "c", run: () => use(save.path) },
        { label: "Discard them", key: "d", run: () => discardAutomatic(storage, save.path) },
        { label: "Not now" },
      ],
    }),
  );
}

/** For a game that goes on at once from a file: mentions a later automatic save of it, without stopping play. */
export function mentionAutomatic(app: App, kind: KindWord, path: string): void {
  const save = automaticSaveOf(app.storage, path, kind);
  if (save) {
    app.notify(
      `An automatic save of this game was made ${age(save.modified)}. Press ${keyName("l")} to continue from it.`,
    );
  }
}
