import { suggestion } from "../base/near_miss.ts";
import { inQuotes, printable } from "../base/words.ts";
import { splitLine } from "../files/fields.ts";
import { SaveRefused } from "../files/storage.ts";
import type { SaveSlot } from "./saving/save_slot.ts";
import { withHome } from "./saving/saves.ts";

export interface PlainChoice<T> {
  /** What to type, in lower case. It may have several words: "build 39". */
  readonly word: string;
  /** A second way to type it, which is not listed: "n" for "north". */
  readonly short?: string;
  readonly label: string;
  /** What follows the word, such as "N" for `bid N`. The typed fields come back in `fields`. */
  readonly takes?: string;
  /** It works when typed, but has no line or number. Such choices come last. */
  readonly isUnlisted?: boolean;
  readonly value: T;
}

export interface Picked<T> {
  readonly value: T;
  readonly fields: readonly string[];
}

/** What the words that always work act on. */
export interface PlainContext {
  help(): readonly string[];
  status(): readonly string[];
  /** Absent until there is a game to save. */
  readonly slot?: SaveSlot<unknown>;
  /** What `save` answers where there will never be a slot. */
  readonly noSaving?: string;
}

/** Thrown out of `ask` and `choose` by `quit` and by the end of input. */
export class Quit extends Error {}

/** A game as lines of text, for screen readers, pipes and scripts. It writes no escape sequence. */
export class PlainConsole {
  context: PlainContext = { help: () => [], status: () => ["The game has not begun."] };
  /** Called before each wait for a line, when the game may have changed. */
  onActivity: () => void = () => {};

  constructor(
    private readonly input: AsyncIterator<string>,
    private readonly output: (line: string) => void,
    /** For a loaded file's warnings, which belong on standard error. */
    readonly warn: (warnings: readonly string[]) => void = (warnings) => this.say(...warnings),
  ) {}

  say(...lines: readonly string[]): void {
    for (const line of lines) this.output(printable(line));
  }

  /** Asks for free text, such as a name. An empty line gives an empty answer. */
  async ask(question?: string): Promise<string> {
    for (;;) {
      if (question !== undefined) this.say(question);
      const line = await this.#read();
      if (!await this.#runCommonWord(fieldsOf(line))) return line;
    }
  }

  /**
   * Lists the choices and reads until one is picked, by number or by word. `explain` may give the reason why other
   * typed fields are not allowed now, unless `guess` finds what they mean.
   */
  async choose<T>(
    question: string,
    choices: readonly PlainChoice<T>[],
    explain?: (fields: readonly string[]) => string | undefined,
    guess?: (fields: readonly string[]) => Picked<T> | undefined,
  ): Promise<Picked<T>> {
    for (;;) {
      this.say(
        question,
        ...choices.filter(({ isUnlisted }) => !isUnlisted).map(({ word, takes, label }, i) =>
          `  ${i + 1}. ${word}${takes ? ` ${takes}` : ""}: ${label}`
        ),
      );
      const line = await this.#read();
      const fields = fieldsOf(line);
      if (await this.#runCommonWord(fields)) continue;
      const picked = pick(choices, fields);
      if (picked) return picked;
      if (fields.length === 0) continue;
      const guessed = guess?.(fields);
      if (guessed) return guessed;
      const words = [...choices.map(({ word }) => word), "help", "status", "quit"];
      this.say(explain?.(fields) ?? `${inQuotes(line)} is not a choice now.${suggestion(line, words)}`);
    }
  }

  /** Writes the automatic save, and returns what to tell the user. */
  keepWork(): string | undefined {
    return this.context.slot?.keep();
  }

  async #read(): Promise<string> {
    this.onActivity();
    const { done, value } = await this.input.next();
    if (done) throw new Quit();
    return printable(value.replace(/\s+/g, " ").trim());
  }

  async #runCommonWord([word = "", ...rest]: readonly string[]): Promise<boolean> {
    const command = word.toLowerCase();
    if (command === "save") await this.#save(rest.join(" "));
    else if (rest.length > 0) return false;
    else if (command === "quit") throw new Quit();
    else if (command === "status") this.say(...this.context.status());
    else if (command === "help" || command === "?") this.say(...this.context.help(), commonHelp(this.context));
    else return false;
    return true;
  }

  async #save(typed: string): Promise<void> {
    const { slot } = this.context;
    if (!slot) return this.say(this.context.noSaving ?? "There is no game to save yet.");
    const path = withHome(slot.storage, typed) || slot.path;
    if (!path) return this.say("Name the file: save FILE");
    const replacesAnother = path !== slot.path && slot.storage.exists(path);
    let refusal = attemptSave(() => this.warn(slot.save(path, "unseen")));
    if (refusal?.obstacle === "changed") {
      this.say(refusal.message, "Overwrite it? Type yes or no.");
      if (!/^y(es)?$/i.test(await this.#read())) return this.say("Not saved.");
      refusal = attemptSave(() => this.warn(slot.save(path, "asked")));
    }
    this.say(refusal ? `${refusal.message} Try another place: save FILE` : `Saved to ${path}.`);
    if (!refusal && replacesAnother) this.warn([printable(`The file that was there is now ${path}.bak.`)]);
  }
}

function commonHelp({ noSaving }: PlainContext): string {
  const words = noSaving ? "help, status, quit" : "help, status, save FILE, quit";
  return `Type the number or the word of a choice. These always work: ${words}.`;
}

function attemptSave(save: () => void): SaveRefused | undefined {
  try {
    save();
    return undefined;
  } catch (error) {
    if (error instanceof SaveRefused) return error;
    throw error;
  }
}

function fieldsOf(line: string): string[] {
  return splitLine(line, 0, line.length).fields;
}

function pick<T>(
  choices: readonly PlainChoice<T>[],
  typed: readonly string[],
): { value: T; fields: string[] } | undefined {
  const numbered = /^\d+\.?$/.test(typed[0] ?? "") ? choices[parseInt(typed[0]) - 1] : undefined;
  const matches = (choice: PlainChoice<T>, count: number): boolean =>
    choice.takes !== undefined || typed.length === count;
  if (numbered && !numbered.isUnlisted && matches(numbered, 1)) {
    return { value: numbered.value, fields: typed.slice(1) };
  }
  for (const choice of choices) {
    for (const words of [choice.word, choice.short ?? choice.word].map((word) => word.split(" "))) {
      if (words.every((word, index) => word === typed[index]?.toLowerCase()) && matches(choice, words.length)) {
        return { value: choice.value, fields: typed.slice(words.length) };
      }
    }
  }
  return undefined;
}
