import type { App } from "../../../ui/app.ts";
import { bold, inked } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { Dialog, type DialogOptions, type DialogPicture } from "../../../ui/widgets/dialog.ts";
import { gild } from "../art/frame.ts";
import { drawPortrait, MASTER_COLOURS } from "../art/portrait.ts";
import { type Power, POWERS } from "../rules/powers.ts";
import { MASTERS } from "../text/masters.ts";

/** A dialog with a picture for its body, in the frame of Peggle's panels. */
export class FramedDialog extends Dialog {
  constructor(app: App, private readonly framed: DialogOptions & { readonly body: DialogPicture }) {
    super(app, framed);
  }

  override draw(view: View): void {
    const { body: { width, height }, title } = this.framed;
    super.draw(view);
    gild(view.centred(width + 6, height + 6), { title });
  }
}

/** A portrait, with the master's name and words beside it, or under it where the view is tall. */
export function drawMasterSaying(view: View, power: Power, words: string, isMet = true): void {
  const { name, title } = MASTERS[power];
  const isTall = view.height >= 14;
  const side = view.showsPixels ? Math.min(2 * view.height, Math.floor(view.width * 0.42)) : 0;
  const [portrait, text] = isTall ? view.splitAtRow(-5) : view.splitAtColumn(side, side && 2);
  const align = isTall ? "centre" : "left";
  drawPortrait(portrait, power, isMet);
  const y = text.paragraph(0, [bold(name, MASTER_COLOURS[power]), inked(`, ${title}`, THEME.muted)], { align });
  text.paragraph(y + Number(isTall), isMet ? `"${words}"` : "You have not met yet.", { align });
}

/** Introduces the master of the levels to come. */
export function greetingDialog(app: App, power: Power, then: () => void): Dialog {
  const { greeting, advice } = MASTERS[power];
  const draw = (view: View): void => {
    const [saying, lesson] = view.splitAtRow(-3, 1);
    drawMasterSaying(saying, power, greeting);
    lesson.paragraph(0, [bold(`${POWERS[power].name}. `, THEME.green), `${POWERS[power].about} ${advice}`]);
  };
  const buttons = [{ label: "Play", run: then }];
  return new FramedDialog(app, { title: "A new master", body: { width: 58, height: 13, draw }, buttons });
}
