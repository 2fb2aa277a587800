import { listed, printable } from "../base/words.ts";
import { WATCHERS } from "./invitations.ts";
import { Allowance, type Limits } from "./limits.ts";
import type { SharedGame } from "./shared_game.ts";

const MOST_KEPT_LINES = 100;
/** More would not fit on the bottom line. */
const MOST_NAMED_AWAY = 2;

export interface ChatLine {
  /** Absent where the room itself speaks, as of somebody's coming. */
  readonly name?: string;
  readonly text: string;
}

/** Somebody who is here, in a seat or watching. */
export interface Person {
  readonly seat: number;
  hear(line: ChatLine): void;
  /** Something that they may be shown has changed. */
  refresh(): void;
  /** Tells them why they have to go, and ends their connection. */
  dismiss(sentence: string): void;
}

export type Presence = "here" | "away" | "bot" | "lent";

/** The people at one game, and their chat. */
export class Room {
  readonly lines: ChatLine[] = [];
  /** Called when somebody has come or gone. */
  onChange: () => void = () => {};
  #isStarted = false;
  readonly #people = new Map<Person, { readonly name: string; readonly chat: Allowance }>();
  #watchersMet = 0;

  constructor(readonly game: SharedGame, private readonly limits: Limits) {
    game.onChange = () => this.refresh();
  }

  get isStarted(): boolean {
    return this.#isStarted;
  }

  get people(): Person[] {
    return [...this.#people.keys()];
  }

  get watchers(): number {
    return this.people.filter(({ seat }) => seat === WATCHERS).length;
  }

  start(): void {
    this.#isStarted = true;
    this.#changed();
  }

  presenceOf(seat: number): Presence {
    if (this.game.seats[seat].isBot) return "bot";
    if (this.game.lentToBots.has(seat)) return "lent";
    return this.people.some((person) => person.seat === seat) ? "here" : "away";
  }

  /** Gives the reason if there is no room. Whoever had the seat is taken to be a connection that has been lost. */
  enter(person: Person): string | undefined {
    const { seat } = person;
    const { watchers, chatLinesASecond, burstSeconds } = this.limits;
    if (seat === WATCHERS && this.watchers >= watchers) return `This game has its limit of ${watchers} watchers.`;
    if (seat !== WATCHERS) this.dismiss(seat, "Your seat was taken up from another terminal.");
    const name = seat === WATCHERS ? `Watcher ${++this.#watchersMet}` : this.game.seats[seat].name;
    if (seat !== WATCHERS) this.announce(`${name} is here.`);
    this.#people.set(person, { name, chat: new Allowance(chatLinesASecond, burstSeconds) });
    this.#changed();
    return undefined;
  }

  leave(person: Person): void {
    const { name } = this.#people.get(person) ?? {};
    if (!this.#people.delete(person)) return;
    if (person.seat !== WATCHERS) this.announce(`${name} is away.`);
    this.#changed();
  }

  dismiss(seat: number, sentence: string): void {
    for (const person of this.people.filter((other) => other.seat === seat)) {
      this.#people.delete(person);
      person.dismiss(sentence);
    }
    this.#changed();
  }

  /** Gives a person's seat to a bot, or back. */
  toggleBot(seat: number): void {
    const { lentToBots, seats } = this.game;
    const isLent = !lentToBots.delete(seat) && lentToBots.add(seat);
    this.announce(isLent ? `A bot plays for ${seats[seat].name}.` : `${seats[seat].name} has their seat back.`);
    this.#changed();
  }

  /** The same for one's own seat. Everybody is told, so it counts as a line of chat. Gives the reason if it is refused. */
  toggleOwnBot(person: Person): string | undefined {
    if (person.seat === WATCHERS) return "You are watching, and have no seat.";
    if (!this.#people.get(person)?.chat.take(1)) return "Not so often. Try again in a second.";
    this.toggleBot(person.seat);
    return undefined;
  }

  /** Gives the limit that the line is past, if it is. */
  chat(person: Person, typed: string): string | undefined {
    const { chatCharacters, chatLinesASecond } = this.limits;
    const [speaker, text] = [this.#people.get(person), printable(typed.trim())];
    if (!speaker || text === "") return undefined;
    if ([...text].length > chatCharacters) return `A line of chat has a limit of ${chatCharacters} characters.`;
    if (!speaker.chat.take(1)) return `Chat has a limit of ${chatLinesASecond} line a second.`;
    this.#add({ name: speaker.name, text });
    return undefined;
  }

  announce(text: string): void {
    this.#add({ text });
  }

  /** Whose move is awaited and who is away, as one seat reads it. */
  status(own: number): string {
    const away = this.game.seats.filter(({ isOut }, seat) => !isOut && this.presenceOf(seat) === "away");
    const who = away.length > MOST_NAMED_AWAY ? away.length : listed(away.map(({ name }) => name));
    return [this.#whoseMove(own), away.length > 0 ? `${who} away` : ""].filter(Boolean).join("; ");
  }

  refresh(): void {
    for (const person of this.#people.keys()) person.refresh();
  }

  #whoseMove(own: number): string {
    const { awaited, seats, secondsLeft, playthrough, lentToBots } = this.game;
    if (playthrough.isOver) return "Game over";
    if (!this.#isStarted) return "Not begun";
    if (lentToBots.has(own)) return "A bot plays for you";
    if (awaited.length === 0) return "";
    const whose = awaited.length > 1 ? "Anyone's" : awaited[0] === own ? "Your" : `${seats[awaited[0]].name}'s`;
    return `${whose} move${secondsLeft === undefined ? "" : `, ${Math.ceil(secondsLeft)} s`}`;
  }

  #add(line: ChatLine): void {
    if (this.lines.push(line) > MOST_KEPT_LINES) this.lines.shift();
    for (const person of this.#people.keys()) person.hear(line);
  }

  #changed(): void {
    this.game.run(this.#isStarted && this.#people.size > 0);
    this.refresh();
    this.onChange();
  }
}
