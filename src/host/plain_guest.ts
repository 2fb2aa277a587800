import { capitalized } from "../base/words.ts";
import { splitLine } from "../files/fields.ts";
import { Line, Mistake } from "../files/line.ts";
import type { PlainPlayer } from "../play/plain_loop.ts";
import type { Move } from "../play/rules.ts";
import { PlainConsole, Quit } from "../ui/plain.ts";
import type { Channel } from "./channel.ts";
import { WATCHERS } from "./invitations.ts";
import { LineReader } from "./line_reader.ts";
import type { ChatLine, Person, Room } from "./room.ts";
import type { Viewer } from "./shared_game.ts";

/** Ends a question that the game has moved on from. */
class Overtaken extends Error {}

const HELP = 'You are a guest. "say TEXT" chats, "who" tells who is here, and "quit" leaves; you can come back.';
const SEAT_HELP = '"bot" hands your seat to a bot, and "person" takes it back.';
const PRESENCES = { here: "is here", away: "is away", bot: "is a bot", lent: "is played by a bot" };
const STILL_MS = 250;
/** Output that a guest has not taken yet. */
const MOST_UNSENT_BYTES = 1_000_000;

/** A guest without a terminal plays in the game's own plain mode, and is asked whenever their move is awaited. */
export class PlainGuest implements Person {
  readonly #lines: LineReader;
  readonly #console: PlainConsole;
  #reason: string | undefined;
  #unsent = "";
  #isSending = false;
  /** What the game looked like when the present question was asked. */
  #askedAt = "";

  constructor(private readonly channel: Channel, private readonly room: Room, readonly seat: number) {
    this.#console = new PlainConsole({ next: () => this.#nextLine() }, (line) => this.#write(`${line}\n`));
    channel.onDrop = (sentence) => this.dismiss(sentence);
    this.#lines = new LineReader(channel);
  }

  async serve(): Promise<void> {
    const viewer = this.room.game.view(this.seat);
    this.#reason ??= this.room.enter(this);
    try {
      if (this.#reason === undefined) await this.#play(viewer);
    } catch (error) {
      if (!(error instanceof Quit)) this.#reason = "Your game met a fault of the program.";
    }
    viewer.leave();
    this.room.leave(this);
    void this.channel.write(
      new TextEncoder().encode(this.#unsent + (this.#reason === undefined ? "" : `${this.#reason}\n`)),
    );
    this.#unsent = "";
    this.channel.close(this.#reason === undefined ? 0 : 1);
  }

  hear({ name, text }: ChatLine): void {
    this.#console.say(name === undefined ? text : `${name} says: ${text}`);
  }

  refresh(): void {
    if (this.#point !== this.#askedAt) this.#lines.wake();
  }

  dismiss(sentence: string): void {
    this.#reason ??= sentence;
    // A limit may be passed by input that came before there was a reader.
    queueMicrotask(() => this.#lines.end());
  }

  get #isAsked(): boolean {
    const { room, seat } = this;
    return room.isStarted && room.game.awaited.includes(seat) && room.presenceOf(seat) === "here";
  }

  get #point(): string {
    const { isStarted, game: { playthrough, awaited } } = this.room;
    return [isStarted, this.#isAsked, playthrough.isOver, this.#isAsked ? playthrough.moves : "", awaited].join();
  }

  async #play(viewer: Viewer): Promise<void> {
    const { room, seat } = this;
    const [console, { controls }, { hostable: { plain }, playthrough, seats }] = [this.#console, viewer, room.game];
    console.say(seat === WATCHERS ? "You are watching." : `You play ${seats[seat].name}.`, HELP);
    controls.watch(plain.narrator.watcher(controls.state, (...lines) => console.say(...lines)));
    const player: PlainPlayer<unknown, unknown> = plain.player(console, controls);
    console.context = {
      help: () => [...player.help(), HELP, ...seat === WATCHERS ? [] : [SEAT_HELP]],
      status: () => player.status(),
      noSaving: "The host keeps this game.",
    };
    while (!playthrough.isOver) {
      this.#askedAt = this.#point;
      try {
        if (this.#isAsked) await player.ask();
        else await this.#waitForTurn(viewer);
      } catch (error) {
        if (!(error instanceof Overtaken)) throw error;
        if (this.room.game.awaited.length > 1) await this.#untilStill();
      }
    }
    console.say("The game is over.");
  }

  /** While another leads the way step by step, the question would be asked again after each. */
  async #untilStill(): Promise<void> {
    const { playthrough } = this.room.game;
    for (let moves = -1; moves !== playthrough.moves && this.#reason === undefined;) {
      moves = playthrough.moves;
      await new Promise((resolve) => setTimeout(resolve, STILL_MS));
    }
  }

  /** A move that the rules allow out of turn can be typed meanwhile. */
  async #waitForTurn({ controls }: Viewer): Promise<void> {
    const status = this.room.status(this.seat);
    const typed = await this.#console.ask(status === "" ? undefined : `Waiting. ${status}.`);
    if (typed === "") return;
    const { hostable, playthrough } = this.room.game;
    const line = new Line(0, splitLine(`play ${typed}`, 0, typed.length + "play ".length), false);
    try {
      const namesSeat = line.fork().flag("as");
      const { seat, action } = hostable.plain.format.readMove(controls.state, line);
      line.end();
      const refusal = this.#actUnasked(controls, { seat: namesSeat ? seat : this.seat, action });
      if (refusal !== undefined) this.#console.say(refusal);
    } catch (thrown) {
      if (!(thrown instanceof Mistake)) throw thrown;
      const isSlip = thrown.field !== 1 && playthrough.rules.seatsToAct(controls.state).includes(this.seat);
      this.#console.say(isSlip ? capitalized(thrown.explain()) : `It is not your move. ${HELP}`);
    }
  }

  #actUnasked(controls: Viewer["controls"], { seat, action }: Move<unknown>): string | undefined {
    const { hostable } = this.room.game;
    if (!this.room.isStarted) return "The host has not begun the game.";
    if (!controls.mayAct(seat)) return controls.act(seat, action);
    const refusal = hostable.refuseTyped?.(action);
    if (refusal !== undefined) return refusal;
    const first = hostable.beforeTyped?.(controls.state, this.seat, action);
    if (first !== undefined) controls.act(this.seat, first);
    return controls.act(this.seat, action);
  }

  async #nextLine(): Promise<IteratorResult<string>> {
    for (;;) {
      if (this.#point !== this.#askedAt && this.#reason === undefined) throw new Overtaken();
      const line = await this.#lines.next();
      if (line === "ended") return { done: true, value: undefined };
      if (line === "woken" || this.#runGuestWord(line.text)) continue;
      return { done: false, value: line.text };
    }
  }

  #runGuestWord(typed: string): boolean {
    const [, first = "", text = ""] = /^\s*(\S+)(.*)$/s.exec(typed) ?? [];
    const word = first.toLowerCase();
    if (word === "say") this.#chat(text);
    else if (text.trim() !== "") return false;
    else if (word === "who") this.#tellWhoIsHere();
    else if (word === "bot" || word === "person") this.#lendSeat(word === "bot");
    else return false;
    return true;
  }

  #chat(text: string): void {
    const limit = this.room.chat(this, text);
    if (limit !== undefined) this.dismiss(limit);
  }

  #tellWhoIsHere(): void {
    const { room } = this;
    const seats = room.game.seats.map(({ name }, seat) => `${name} ${PRESENCES[room.presenceOf(seat)]}.`);
    this.#console.say([...seats, `Watchers: ${room.watchers}.`].join(" "));
  }

  #lendSeat(isToBot: boolean): void {
    const { room, seat } = this;
    const isSoAlready = seat !== WATCHERS && room.game.lentToBots.has(seat) === isToBot;
    const refusal = isSoAlready ? SEAT_HELP : room.toggleOwnBot(this);
    if (refusal !== undefined) this.#console.say(refusal);
    else if (isToBot) this.#console.say('Type "person" to take your seat back.');
  }

  /** Lines are gathered, so that a move is one packet. */
  #write(text: string): void {
    if (this.#unsent.length > MOST_UNSENT_BYTES) return this.dismiss("You have stopped reading.");
    this.#unsent += text;
    if (!this.#isSending) void this.#sendAll();
  }

  async #sendAll(): Promise<void> {
    this.#isSending = true;
    await Promise.resolve();
    while (this.#unsent !== "") {
      const bytes = new TextEncoder().encode(this.#unsent);
      this.#unsent = "";
      await this.channel.write(bytes);
    }
    this.#isSending = false;
  }
}
