import { provideNodeGlobals } from "../base/node_globals.ts";
import { fileNameFor, type Storage } from "../files/storage.ts";
import { GameSlot } from "../play/game_slot.ts";
import type { Hostable } from "../play/hostable.ts";
import { Playthrough } from "../play/playthrough.ts";
import { isDumb } from "../terminal/look_choice.ts";
import { KeepTimer } from "../ui/saving/keep_timer.ts";
import type { Channel, Listener } from "./channel.ts";
import { Invitations, WATCHERS } from "./invitations.ts";
import { LIMITS, type Limits } from "./limits.ts";
import type { GameToHost } from "./opening.ts";
import { PlainGuest } from "./plain_guest.ts";
import { Room } from "./room.ts";
import { serveScreens } from "./screen_guest.ts";
import { SharedGame } from "./shared_game.ts";
import type { Server } from "./ssh/server.ts";

export const THIS_MACHINE = "127.0.0.1";
export const USUAL_PORT = 4747;

export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

/** One hosted game: its files, its invitations, its room, and the port by which guests come to it. */
export class Hosting {
  readonly room: Room;
  readonly slot: GameSlot<unknown, unknown, unknown>;
  readonly invitations: Invitations;
  /** Told when the game could not be kept on disk. */
  onFault: (sentence: string) => void = () => {};
  /** Called once a guest is in. */
  onGuest: () => void = () => {};
  address: string;
  #listener: Listener;

  /** Throws a `Failure` if the port, the game or the data folder is not to be had. */
  constructor(
    storage: Storage,
    readonly server: Server,
    hostable: Hostable,
    { state, origin, begunFrom }: GameToHost,
    { address, port }: Endpoint,
    private readonly limits: Limits = LIMITS,
  ) {
    const { format } = hostable.playable;
    const playthrough = new Playthrough(format.rules, state);
    this.address = address;
    this.#listener = this.#listen(address, port);
    try {
      this.slot = new GameSlot(storage, format, playthrough, origin);
      const save = storage.disk.resolve(this.slot.path ?? this.#saveNewGame(storage, format.saveKind.word));
      this.invitations = new Invitations(
        storage,
        { game: format.saveKind.word, save, begunFrom },
        hostable.seats(state as Readonly<unknown>).length,
      );
    } catch (error) {
      this.#listener.close();
      throw error;
    }
    this.room = new Room(new SharedGame(hostable, playthrough), limits);
    const timer = new KeepTimer(() => [this.slot], (fault) => this.onFault(fault));
    const noteChange = (): void => {
      timer.noteActivity();
      if (playthrough.isOver) this.invitations.forget();
    };
    playthrough.watch({ afterMove: noteChange, afterStep: noteChange });
  }

  get port(): number {
    return this.#listener.port;
  }

  /** The seats that have an invitation, and then the watchers. */
  get invited(): number[] {
    return [...this.room.game.seats.flatMap(({ isBot }, seat) => isBot ? [] : [seat]), WATCHERS];
  }

  /** `host` is the name by which the guest reaches this machine. */
  invitation(seat: number, host: string): string {
    return `ssh -p ${this.port} ${this.invitations.codeOf(seat)}@${host}`;
  }

  /** Listens on another address, at the same port. Those who are in stay. If that fails, it goes back. */
  moveTo(address: string): void {
    const { port } = this;
    this.#listener.close();
    // The system frees the port only once the wait for a connection has ended.
    this.#listener = { port, close: () => {} };
    setTimeout(() => {
      for (const each of [address, this.address]) {
        try {
          this.#listener = this.#listen(each, port);
          this.address = each;
          return this.room.refresh();
        } catch (error) {
          this.onFault((error as Error).message);
        }
      }
    }, 20);
  }

  revoke(seat: number): void {
    this.invitations.revoke(seat);
    this.room.dismiss(seat, "The host has withdrawn your invitation.");
  }

  /** Sends everybody home. */
  stop(): void {
    this.#listener.close();
    const { people, game } = this.room;
    const sentence = game.playthrough.isOver
      ? "The game is over."
      : "The host has closed the game. Your code works again when it is hosted again.";
    for (const seat of new Set(people.map(({ seat }) => seat))) this.room.dismiss(seat, sentence);
    game.run(false);
    this.invitations.release();
  }

  #listen(address: string, port: number): Listener {
    return this.server.listen(address, port, {
      knows: (code) => this.invitations.seatOf(code) !== undefined,
      admit: (channel) => this.#admit(channel),
    });
  }

  #admit(channel: Channel): void {
    const seat = this.invitations.seatOf(channel.code);
    if (seat === undefined) return channel.onDrop("The host has withdrawn your invitation.");
    if (channel.window && isDumb((name) => channel.variable(name))) {
      return channel.onDrop("Your terminal cannot move its cursor. With ssh -T you play in lines of text.");
    }
    this.onGuest();
    const serving = channel.window
      ? serveScreens(channel, this.room, seat, this.limits)
      : new PlainGuest(channel, this.room, seat).serve();
    serving.catch(() => channel.close(1));
  }

  /** The invitations belong to a file, by which the game is found again. */
  #saveNewGame(storage: Storage, word: string): string {
    for (let number = 1;; number++) {
      const path = storage.path("saves", fileNameFor(`${word} with friends ${number}`));
      if (storage.exists(path)) continue;
      this.slot.save(path, "own");
      return path;
    }
  }
}

/** Loads the SSH library, and the host key. */
export async function loadServer(storage: Storage, limits: Limits = LIMITS): Promise<Server> {
  await provideNodeGlobals();
  return (await import("./ssh/server.ts")).sshServer(storage, limits);
}
