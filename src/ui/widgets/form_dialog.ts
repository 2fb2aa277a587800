import type { App } from "../app.ts";
import type { View } from "../view.ts";
import { Form, type FormRow } from "./form.ts";
import { FormScreen } from "./form_screen.ts";
import { drawPopup } from "./panel.ts";

export interface FormDialogOptions {
  readonly title: string;
  /** The first button: "Save", "Resize". */
  readonly verb: string;
  readonly width?: number;
  rows(): readonly FormRow[];
  /** Says what is wrong with the values, if anything. The dialog then stays open. */
  check?(): string | undefined;
  /** Runs after the dialog has closed. */
  submit(): void;
}

/** A form in a popup, with its verb and Cancel. */
export class FormDialog extends FormScreen {
  readonly over = "paused";
  protected readonly form: Form;

  constructor(private readonly app: App, private readonly options: FormDialogOptions) {
    super();
    this.form = new Form(options.rows, [
      { label: options.verb, run: () => this.#submit() },
      { label: "Cancel", run: () => app.close(this) },
    ]);
  }

  draw(view: View): void {
    this.form.draw(drawPopup(view, this.options.width ?? 56, this.form.height, { title: this.options.title }));
  }

  #submit(): void {
    this.form.problem = this.options.check?.();
    if (this.form.problem !== undefined) return;
    this.app.close(this);
    this.options.submit();
  }
}
