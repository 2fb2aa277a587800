import { capitalized } from "../../../../base/words.ts";
import { colourField, parseColour } from "../../../../files/colour_field.ts";
import { FileError } from "../../../../files/problems.ts";
import type { Storage } from "../../../../files/storage.ts";
import type { App } from "../../../../ui/app.ts";
import { toggle } from "../../../../ui/widgets/form.ts";
import { FormDialog } from "../../../../ui/widgets/form_dialog.ts";
import { TextField } from "../../../../ui/widgets/text_field.ts";
import { HOMES } from "../../art/backdrops.ts";
import { allLevels } from "../../format/level_library.ts";
import { type Backdrop, EMPTY_LEVEL, SCENERY } from "../../rules/level.ts";
import type { LevelDocument } from "./level_document.ts";

/** Goes through the masters' backdrops, and then those of all the levels that there are. */
export function backdropAfter(current: Backdrop, storage: Storage): Backdrop {
  const describe = ({ sky, scenery }: Backdrop): string => `${sky} ${scenery}`;
  const levels = allLevels(storage).flatMap(({ level }) => level instanceof FileError ? [] : [level]);
  const backdrops = new Map([EMPTY_LEVEL, ...Object.values(HOMES), ...levels].map((each) => [describe(each), each]));
  const index = [...backdrops.keys()].indexOf(describe(current));
  const { sky, scenery } = [...backdrops.values()][(index + 1) % backdrops.size];
  return { sky, scenery };
}

/** Asks for a backdrop of one's own. */
export function sceneryDialog(app: App, design: LevelDocument): FormDialog {
  const colours = design.level.sky.map((colour) => new TextField(colourField(colour)));
  const shown = new Set(design.level.scenery);
  const colourIn = (index: number): number => parseColour(colours[index].text) ?? 0;
  return new FormDialog(app, {
    title: "The backdrop",
    verb: "Paint",
    rows: () => [
      { label: "Sky", controls: colours, about: "At the top and at the horizon. Dark lets the pegs stand out." },
      ...SCENERY.map((word) => ({
        label: capitalized(word),
        controls: [toggle(shown.has(word), (isOn) => isOn ? shown.add(word) : shown.delete(word))],
      })),
    ],
    check: () =>
      colours.every(({ text }) => parseColour(text) !== undefined) ? undefined : "A colour is six hex digits: 35255c",
    submit: () => design.set({ sky: [colourIn(0), colourIn(1)], scenery: [...shown] }),
  });
}
