import type { Command, Screen, ScreenEvent } from "../screen.ts";
import type { View } from "../view.ts";
import type { Form } from "./form.ts";

/** A screen whose keys all belong to one form. */
export abstract class FormScreen implements Screen {
  protected abstract readonly form: Form;

  abstract draw(view: View): void;

  commands(): Command[] {
    return this.form.commands();
  }

  handle(event: ScreenEvent): boolean {
    return this.form.handle(event);
  }

  isTyping(): boolean {
    return this.form.isTyping;
  }
}
