import type { Size } from "../../../../base/geometry.ts";
import { History } from "../../../../base/history.ts";
import { capitalized } from "../../../../base/words.ts";
import { MOST_GROUPS } from "../../rules/groups.ts";
import { countOf, type Level, lightsUp, type Piece } from "../../rules/level.ts";
import { faultsOf } from "../../rules/level_faults.ts";
import { Placement } from "../../rules/placement.ts";
import { describeFault } from "../../text/level_faults.ts";
import { copyOf, type Part, partOf, transformed } from "./parts.ts";

const MOST_STEPS = 500;
export const NO_ROOM = "There is no room for that.";

/** Why an edit was not made, as a sentence. */
export type Refusal = string | undefined;

/** A level being designed. It refuses an edit after which the level would not load, so it can be saved at any time. */
export class LevelDocument {
  readonly history = new History(MOST_STEPS);
  name: string;
  #level: Level;
  #cachedPlacement: Placement | undefined;

  constructor(level: Level) {
    this.name = level.name;
    this.#level = level;
  }

  /** The same object until something other than the name changes. */
  get level(): Level {
    return this.#level;
  }

  /** For looking. Changes go through the document. */
  get placement(): Pick<Placement, "conflict" | "pieceNear"> {
    return this.#placement;
  }

  /** Adds those of the pieces that fit, as one step. */
  add(pieces: readonly Piece[], groups: Part["groups"] = []): Refusal {
    const level = this.#level;
    if (pieces.filter((piece) => this.#placement.add(piece) === undefined).length === 0) return undefined;
    return this.#commit(this.#placement, { groups: [...level.groups ?? [], ...groups] });
  }

  remove(pieces: readonly Piece[]): void {
    const gone = new Set(pieces);
    if (gone.size === 0) return;
    this.#placement.become(this.#level.pieces.filter((piece) => !gone.has(piece)));
    this.#commit(this.#placement);
  }

  /** The level with other pieces in the place of some, whether or not they fit. */
  with(old: readonly Piece[], { pieces, groups }: Part): Level {
    const places = new Map(old.map((piece, index) => [piece, index]));
    const kept = (this.#level.groups ?? []).map((group) => groups.find(({ name }) => name === group.name) ?? group);
    const standIns = (index: number): readonly Piece[] =>
      pieces.slice(index, index === old.length - 1 ? undefined : index + 1);
    return {
      ...this.#level,
      pieces: this.#level.pieces.flatMap((piece) => places.has(piece) ? standIns(places.get(piece) ?? 0) : [piece]),
      groups: [...kept, ...groups.filter((group) => !kept.includes(group))],
    };
  }

  /** What `replace` would say. */
  refusalOf(old: readonly Piece[], part: Part): Refusal {
    return this.#placement.hasRoomFor(part.pieces, old) ? problemOf(trimmed(this.with(old, part))) : NO_ROOM;
  }

  /** All or nothing. With `joinsLastStep`, a whole drag is undone at once. */
  replace(old: readonly Piece[], part: Part, joinsLastStep = false): Refusal {
    if (!this.#placement.hasRoomFor(part.pieces, old)) return NO_ROOM;
    const { pieces, groups } = this.with(old, part);
    this.#placement.become(pieces);
    return this.#commit(this.#placement, { groups }, joinsLastStep);
  }

  /** Adds the pieces' reflections in the middle line, where there is room. */
  mirror(pieces: readonly Piece[] = this.#level.pieces): Refusal {
    const level = this.#level;
    const twins = transformed(copyOf(partOf(level, pieces), level), { x: level.width, y: 0, isMirror: true });
    return this.add(twins.pieces, twins.groups);
  }

  /** The pieces that a board of another size would have no room for. */
  countOutside(size: Size): number {
    return this.#level.pieces.length - new Placement(size, this.#centredOn(size).pieces).pieces.length;
  }

  /** Does nothing if that would cost a piece. */
  resize({ width, height }: Size): Refusal {
    if (width === this.#level.width && height === this.#level.height) return undefined;
    if (this.countOutside({ width, height }) > 0) return NO_ROOM;
    const { pieces, groups } = this.#centredOn({ width, height });
    return this.#commit(new Placement({ width, height }, pieces), { width, height, groups });
  }

  /** Its backdrop, or the terms on which it is played. */
  set(settings: Partial<Omit<Level, "pieces" | "groups" | keyof Size>>): void {
    if (JSON.stringify({ ...this.#level, ...settings }) !== JSON.stringify(this.#level)) {
      this.#commit(this.#placement, settings);
    }
  }

  /** Puts another level in this one's place. Undoing that brings the name back too. */
  open(level: Level): void {
    let { name } = level;
    this.#replaceLevel(level);
    this.history.apply(() => [name, this.name] = [this.name, name]);
  }

  get #placement(): Placement {
    return this.#cachedPlacement ??= new Placement(this.#level, this.#level.pieces);
  }

  /** The cannon stands in the middle, so the pieces move along with that. */
  #centredOn({ width }: Size): Part {
    return transformed(partOf(this.#level, this.#level.pieces), { x: (width - this.#level.width) / 2, y: 0 });
  }

  #commit(placement: Placement, change: Partial<Level> = {}, joinsLastStep = false): Refusal {
    const level = trimmed({ ...this.#level, ...change, pieces: placement.pieces });
    const refusal = problemOf(level);
    if (refusal === undefined && joinsLastStep) this.#level = level;
    else if (refusal === undefined) this.#replaceLevel(level);
    this.#cachedPlacement = refusal === undefined ? placement : undefined;
    return refusal;
  }

  #replaceLevel(level: Level): void {
    this.history.beginStep("edit");
    this.history.apply(() => {
      [level, this.#level] = [this.#level, level];
      this.#cachedPlacement = undefined;
    });
  }
}

export function problemOf(level: Level): Refusal {
  if ((level.groups?.length ?? 0) > MOST_GROUPS) return `A level has at most ${MOST_GROUPS} parts that move.`;
  const [fault] = faultsOf(level);
  return fault && capitalized(describeFault(fault));
}

/** Without empty groups, and with no more dealt or asked for than its pegs allow. */
function trimmed({ groups = [], deal, goal, ...level }: Level): Level {
  const [names, blue] = [new Set(level.pieces.map(({ group }) => group)), countOf(level.pieces, "blue")];
  const used = groups.filter(({ name }) => names.has(name));
  const orange = Math.min(blue, deal?.orange ?? 0);
  const green = Math.min(blue - orange, deal?.green ?? 0);
  const pegs = level.pieces.filter(({ kind }) => lightsUp(kind)).length;
  return {
    ...level,
    ...used.length > 0 && { groups: used },
    ...orange + green > 0 && { deal: { orange, green } },
    ...goal && pegs > 0 && { goal: goal.type === "chain" ? { ...goal, amount: Math.min(pegs, goal.amount) } : goal },
  };
}
