import { Failure } from "../base/failure.ts";
import type { Point, Size } from "../base/geometry.ts";
import type { Storage } from "../files/storage.ts";
import { CellBuffer } from "../terminal/cell_buffer.ts";
import type { InputEvent, KeyEvent, MouseEvent } from "../terminal/events.ts";
import type { Look } from "../terminal/look.ts";
import type { Program } from "../terminal/loop.ts";
import { MouseTracker } from "../terminal/mouse.ts";
import { drawCompany, drawKeyBar, namingKeysBy } from "./key_bar.ts";
import { drawNotice, drawTooSmall, LEAST_SIZE, type Notice, type Tone } from "./notices.ts";
import type { Command, Company, Screen, ScreenEvent, Work } from "./screen.ts";
import type { KeyMap } from "./settings/key_map.ts";
import { asUsual, Keyboard } from "./settings/keyboard.ts";
import { DEFAULT_SETTINGS, type KeyScope, type Settings, type SettingsChange } from "./settings/settings.ts";
import { MouseRouter, type Region } from "./surface.ts";
import { THEME } from "./theme.ts";
import { View } from "./view.ts";
import { showProblem } from "./widgets/dialog.ts";
import { HelpScreen } from "./widgets/help.ts";

/** The stack of screens, and all that they have in common: the bottom line, help, going back and leaving. */
export class App implements Program {
  isFinished = false;
  /** What to print once the terminal is restored, such as where work was kept. */
  readonly farewells: string[] = [];
  /** Called whenever work may have changed. */
  onActivity: () => void = () => {};
  clipboard: string | undefined;
  company: Company | undefined;
  /** Unset for a guest, whose help then leaves Ctrl-Z out. */
  canSuspend = true;
  settings: Settings = DEFAULT_SETTINGS;
  /** Called after the settings have changed, to apply and keep them. */
  onSettingsChange: (change: SettingsChange) => void = () => {};
  readonly #keyboard = new Keyboard();
  readonly #stack: Screen[] = [];
  readonly #tracker = new MouseTracker();
  readonly #router = new MouseRouter();
  #cells = new CellBuffer(0, 0);
  /** Unset whenever the layout may have changed since it was drawn. */
  #regions: Region[] | undefined;
  #pointer: Point | undefined;
  #notice: Notice | undefined;
  #wake: (() => void) | undefined;

  constructor(readonly storage: Storage, public look: Look) {}

  get top(): Screen | undefined {
    return this.#stack.at(-1);
  }

  get screens(): readonly Screen[] {
    return this.#stack;
  }

  /** The whole window, with the bottom line. */
  get size(): Size {
    return this.#cells;
  }

  /** While true, nothing is to shake, flash or move for show. */
  get prefersLessMotion(): boolean {
    return this.settings.motion === "less";
  }

  get keyScope(): KeyScope {
    return this.#keyboard.scope;
  }

  /** The screens that are pushed from now on are a game's, and take its bindings. */
  useKeysOf(scope: KeyScope): void {
    this.#keyboard.enter(scope, this.#stack.length);
  }

  changeSettings(change: SettingsChange): void {
    this.settings = change(this.settings);
    this.onSettingsChange(change);
  }

  push(screen: Screen): void {
    this.#stack.push(screen);
    this.#router.cancel();
  }

  /** Takes a screen off the stack with all above it, asking nothing. */
  close(screen: Screen): void {
    const index = this.#stack.indexOf(screen);
    if (index < 0) return;
    this.#stack.length = index;
    this.#router.cancel();
    if (this.top) this.top.resume?.();
    else this.isFinished = true;
  }

  replace(screen: Screen, next: Screen): void {
    const index = this.#stack.indexOf(screen);
    if (index >= 0) this.#stack.length = index;
    this.push(next);
  }

  /** Closes a screen and all above it, once their work is safe. */
  back(screen: Screen): void {
    const index = this.#stack.indexOf(screen);
    if (index >= 0) this.#confirmLeaving(this.#stack.slice(index), () => this.close(screen));
  }

  /** What `q` does: ends the program once all work is safe. */
  leave(): void {
    const page = this.#pageIndex;
    const catcher = this.#stack.findLastIndex((screen, index) => index < page && screen.catchesLeaving);
    if (catcher >= 0) return this.back(this.#stack[catcher + 1]);
    this.#confirmLeaving(this.#stack, () => this.isFinished = true);
  }

  /** A short message above the bottom line, until the next key or click. */
  notify(text: string, tone: Tone = "plain"): void {
    this.#notice = { text, tone };
  }

  /** A screen with a sentence of its own on that row leaves it out meanwhile, or the two would read as one. */
  get showsNotice(): boolean {
    return this.#notice !== undefined;
  }

  /** Runs something that may meet a bad file. A `Failure` becomes a dialog, and all else stays as it was. */
  attempt<T>(action: () => T): T | undefined {
    try {
      return namingKeysBy(this.#keyMap, action);
    } catch (error) {
      this.showFailure(error);
      return undefined;
    }
  }

  /** Any other error than a `Failure` is thrown on. */
  showFailure(error: unknown): void {
    if (!(error instanceof Failure)) throw error;
    showProblem(this, "That did not work", error.sentences);
    this.wake();
  }

  /** Has the screen drawn again after something other than input, such as a timer or another player, changed it. */
  wake(): void {
    this.#regions = undefined;
    this.#wake?.();
  }

  /** Asks the terminal to put text on the clipboard. Not every terminal does. */
  copy(text: string): void {
    this.clipboard = text;
  }

  onWake(wake: () => void): void {
    this.#wake = wake;
  }

  get isMoving(): boolean {
    return !this.#isTooSmall && this.#running.some((screen) => screen.isMoving?.());
  }

  resize({ width, height }: Size): void {
    this.#cells = new CellBuffer(width, height);
    this.#regions = undefined;
  }

  tick(seconds: number): void {
    if (this.#isTooSmall) return;
    this.onActivity();
    for (const screen of this.#running) {
      if (screen.isMoving?.()) this.attempt(() => screen.tick?.(seconds));
    }
    this.#regions = undefined;
  }

  handle(event: InputEvent): void {
    this.#keyboard.settle(this.#stack.length);
    this.onActivity();
    if (event.type === "mouse") {
      for (const tracked of this.#tracker.track(event, this.size)) this.attempt(() => this.#handleMouse(tracked));
    } else {
      this.attempt(() => this.#handleOther(event));
      this.#regions = undefined;
    }
  }

  draw(): CellBuffer {
    this.#keyboard.settle(this.#stack.length);
    return namingKeysBy(this.#keyMap, () => this.#draw());
  }

  #draw(): CellBuffer {
    const regions: Region[] = this.#regions = [];
    const surface = { cells: this.#cells, look: this.look, regions, pointer: this.#pointer };
    const whole = View.of(surface).fill(THEME.background);
    if (this.#isTooSmall) {
      drawTooSmall(whole);
      return this.#cells;
    }
    const [page, bottom] = whole.splitAtRow(this.company && whole.height > LEAST_SIZE.height ? -2 : -1);
    const bar = this.company ? drawCompany(bottom, this.company) : bottom;
    const [coveredPage] = View.of({ ...surface, regions: [], pointer: undefined }).splitAtRow(page.height);
    for (const screen of this.#stack.slice(this.#pageIndex)) {
      if (screen.over === "paused" && screen === this.top) page.tint(THEME.background, 0.55);
      const keys = this.#keyboard.mapFor(this.settings, screen);
      namingKeysBy(keys, () => screen.draw(screen === this.top ? page : coveredPage));
    }
    if (this.#notice) drawNotice(page, this.#notice);
    const own = this.top?.commands() ?? [];
    const room = drawKeyBar(bar, own, this.#commonCommands(own), this.top?.isTyping?.());
    this.top?.drawInKeyBar?.(room);
    return this.#cells;
  }

  get works(): Work[] {
    return worksOf(this.#stack);
  }

  keepWork(): string[] {
    return this.works.flatMap((work) => work.keep() ?? []);
  }

  get #keyMap(): KeyMap {
    return this.#keyboard.mapFor(this.settings, this.top);
  }

  get #isTooSmall(): boolean {
    return this.size.width < LEAST_SIZE.width || this.size.height < LEAST_SIZE.height;
  }

  /** The topmost screen that is no popup. */
  get #pageIndex(): number {
    return Math.max(0, this.#stack.findLastIndex((screen) => !screen.over));
  }

  get #running(): Screen[] {
    return this.#stack.slice(Math.max(0, this.#stack.findLastIndex((screen) => screen.over !== "running")));
  }

  #handleMouse(event: MouseEvent): void {
    this.#pointer = event;
    if (this.#isTooSmall) return;
    if (event.action === "press") this.#notice = undefined;
    const isMotion = event.action === "move" || event.action === "drag";
    // Input can outrun the frames, and a click must land on the layout that the keys before it led to.
    if (!this.#regions && event.action !== "drag" && event.action !== "release") this.draw();
    this.#router.route(this.#keyboard.shifted(event, this.top), this.#regions ?? []);
    if (!isMotion) this.#regions = undefined;
  }

  #handleOther(event: ScreenEvent): void {
    if (event.type === "focus") return this.#stack.forEach((screen) => screen.handle?.(event));
    if (this.#isTooSmall) {
      if (event.type !== "key" || event.key.toLowerCase() !== "q") return;
      this.farewells.push(...this.keepWork());
      this.isFinished = true;
      return;
    }
    this.#notice = undefined;
    if (event.type === "paste") return void this.top?.handle?.(event);
    const [map, isTyping] = [this.#keyMap, this.top?.isTyping?.()];
    const usual = (): KeyEvent => isTyping ? event : asUsual(event, map, () => this.#commands);
    if (this.top?.handle?.(usual())) return;
    // The screen may have skipped an animation, and have other commands now.
    const { key } = usual();
    this.#commands.find(({ keys }) => keys.includes(key))?.run(key);
  }

  get #commands(): Command[] {
    const own = this.top?.commands() ?? [];
    return [...own, ...this.#commonCommands(own)];
  }

  #commonCommands(own: readonly Command[]): Command[] {
    const top = this.top;
    if (!top) return [];
    const isCrowded = own.length > 6 && own.filter(({ isMinor }) => !isMinor).length > 3;
    const common: Command[] = [
      { keys: ["escape"], label: "Back", isMinor: isCrowded || !!top.drawInKeyBar, run: () => this.back(top) },
      { keys: ["?", "f1"], label: "Help", run: () => this.#showHelp([...own, ...this.#commonCommands(own)]) },
      { keys: ["q"], label: "Quit", detail: "Leave; nothing is lost", run: () => this.leave() },
    ];
    return [
      ...this.#keyboard.shiftLock(top, own),
      ...this.company?.commands() ?? [],
      ...common.slice(this.#stack.length > 1 ? 0 : 1),
    ]
      .filter(({ keys }) => !own.some((command) => command.keys.includes(keys[0])));
  }

  #showHelp(commands: readonly Command[]): void {
    const rules = this.#stack.slice(this.#pageIndex).findLast((screen) => screen.help)?.help?.() ?? [];
    this.push(new HelpScreen(this, commands, rules));
  }

  #confirmLeaving(screens: readonly Screen[], leave: () => void): void {
    const works = worksOf(screens);
    const confirmNext = (): void => {
      const work = works.pop();
      if (work) work.confirmLeaving(confirmNext);
      else leave();
    };
    confirmNext();
  }
}

function worksOf(screens: readonly Screen[]): Work[] {
  return [...new Set(screens.flatMap(({ work }) => work ?? []))];
}
