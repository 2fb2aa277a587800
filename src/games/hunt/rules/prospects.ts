/**
 * All that a party could ever reach and bring about, if every battle were won and no choice shut out another. So what
 * is not in it is impossible for certain.
 */

import { CLOSED, flood, FLOODED, OPEN } from "../../../world/flood.ts";
import type { Land, Place, Quest, TileChange } from "./land.ts";
import { approachesOf, groundStates, squaresAround, squaresOpenedBy } from "./open_ground.ts";
import { PLACE_TRAITS } from "./place_traits.ts";
import { mapOf, pointOf, type Position, squareOf } from "./positions.ts";
import { isSo } from "./requirements.ts";
import { FIRST_TOPIC, type Script, type Speech } from "./script.ts";
import type { Hunt } from "./state.ts";

/** Something that may come about. It tells whether it has, and is then not tried again. */
type Attempt = () => boolean;

export class Prospects {
  /** By square. */
  readonly states: Uint8Array;
  readonly visited = new Set<Place>();
  readonly questsDone = new Set<Quest>();
  readonly #questsOpen = new Set<Quest>();
  readonly #flags: Set<string>;
  /** Keys and keepsakes. Goods and classes are taken to be at hand. */
  readonly #things: Set<string>;
  readonly #rareThings: ReadonlySet<string>;
  readonly #opened: Set<Place>;
  readonly #land: Land;
  #hasEnded: boolean;

  /** `forced` are taken to be there and open, whatever they need. */
  constructor(private readonly hunt: Hunt, private readonly forced: ReadonlySet<Place> = new Set()) {
    const land = this.#land = hunt.land;
    [this.#flags, this.#things] = [new Set(hunt.flags), new Set([...hunt.keys, ...hunt.keepsakes])];
    [this.#opened, this.#hasEnded] = [new Set(hunt.done), hunt.ending !== undefined];
    this.#rareThings = new Set([
      ...land.keepsakes.keys(),
      ...[...land.places.values()].flatMap((place) => "lock" in place ? place.lock : []),
    ]);
    for (const [quest, stage] of hunt.journal) (stage === "done" ? this.questsDone : this.#questsOpen).add(quest);
    this.states = groundStates(land);
    for (const at of [hunt.position, land.start, hunt.withdrawnFrom ?? land.start]) this.#enter(at);
    let attempts = [
      ...[...land.places.values()].flatMap((place) => this.#attemptsAt(place)),
      ...land.quests.flatMap((quest) => this.#attemptsOn(quest)),
      ...land.changes.map((change) => () => this.#change(change)),
    ];
    // Back and forth, so that a long chain takes few rounds whichever way it was written.
    for (let left = Infinity; attempts.length < left; attempts = attempts.filter((attempt) => !attempt()).reverse()) {
      left = attempts.length;
    }
  }

  get canWin(): boolean {
    const { hasEndEffect, lairs } = this.#land;
    return hasEndEffect ? this.#hasEnded : lairs.every((lair) => lair.isOptional || this.#mayBeDone(lair));
  }

  /** The party can get onto its square, or next to it. */
  isAtHand(place: Place): boolean {
    return approachesOf(this.#land, place).some((square) => this.states[square] === FLOODED);
  }

  hasThing(name: string): boolean {
    return this.#things.has(name) || !this.#rareThings.has(name) || this.#land.table.goods.has(name);
  }

  /** The first name that it asks for in vain. */
  unmetIn({ needs, does }: Script): string | undefined {
    const [lacking] = [...needs?.has ?? [], ...does?.take ?? []].filter((name) => !this.hasThing(name));
    if (!needs) return lacking;
    const mayBeOpen = (quest: Quest | undefined): boolean => quest !== undefined && this.#questsOpen.has(quest);
    return needs.all.find((name) => !this.#mayBeSo(name)) ??
      (needs.some.some((name) => this.#mayBeSo(name)) ? undefined : needs.some[0]) ??
      needs.during.find((name) => !mayBeOpen(this.#land.questsByName.get(name))) ??
      needs.none.find((name) => this.#isSoForGood(name)) ?? lacking;
  }

  #mayHold(script: Script): boolean {
    return this.unmetIn(script) === undefined;
  }

  #mayBeDone(place: Place): boolean {
    return this.visited.has(place) || this.#opened.has(place);
  }

  #mayBeSo(name: string): boolean {
    const [quest, place] = [this.#land.questsByName.get(name), this.#land.placesByName.get(name)];
    return quest ? this.questsDone.has(quest) : place ? this.#mayBeDone(place) : this.#flags.has(name);
  }

  #isSoForGood(name: string): boolean {
    const { placesByName, scripts } = this.#land;
    return isSo(this.hunt, name) && placesByName.get(name)?.type !== "lever" &&
      !scripts.some(({ does }) => does?.clear.includes(name));
  }

  #attemptsAt(place: Place): Attempt[] {
    const { speeches = [], replies = [] } = this.#land.conversations.get(place) ?? {};
    const visit = (): boolean => this.isAtHand(place) && this.#isOpen(place) && this.#visit(place);
    if (!place.script.does && speeches.length + replies.length === 0) return [visit];
    const topics = new Set([FIRST_TOPIC, this.hunt.topic]);
    const attempt = ({ script, next }: Pick<Speech, "script" | "next">, topic?: string): Attempt => () => {
      if (!this.visited.has(place) || (topic !== undefined && !topics.has(topic)) || !this.#bringAbout(script)) {
        return false;
      }
      topics.add(next);
      return true;
    };
    const own = attempt({ script: { ...place.script, needs: undefined }, next: "" });
    return [
      visit,
      ...this.hunt.told.has(place.script) ? [] : [own],
      ...speeches.map((speech) => attempt(speech)),
      ...replies.map((reply) => attempt(reply, reply.topic)),
    ];
  }

  #isOpen(place: Place): boolean {
    if (this.forced.has(place)) return true;
    if (place.type === "bars") {
      return this.#opened.has(place) || (place.script.needs !== undefined && this.#mayHold(place.script));
    }
    const isLocked = place.type === "gate" && place.lock !== "" && !this.#things.has(place.lock);
    return (!isLocked || this.#opened.has(place)) && this.#mayHold({ ...place.script, does: undefined });
  }

  #visit(place: Place): true {
    this.visited.add(place);
    if (place.type === "key" || place.type === "boss") this.#things.add(place.lock);
    if (PLACE_TRAITS[place.type].hidden !== "always") this.#enter(this.#land.exits.get(place) ?? place);
    const exit = this.#land.exits.get(place);
    if (exit) this.#opened.add(exit);
    return true;
  }

  #attemptsOn(quest: Quest): Attempt[] {
    const { after, giver, goal, until, waits, script } = quest;
    const open = (): boolean =>
      !waits && (after === "" || this.#mayBeSo(after)) && (!giver || this.visited.has(giver)) &&
      this.#mayHold({ ...script, does: undefined }) && Boolean(this.#questsOpen.add(quest));
    const finish = (): boolean =>
      this.#questsOpen.has(quest) && (until.length > 0
        ? until.every((name) => this.#mayBeSo(name))
        : this.#mayBeDone(goal)) &&
      this.#bringAbout({ ...script, needs: undefined }) && Boolean(this.questsDone.add(quest));
    return this.questsDone.has(quest) ? [] : [open, finish];
  }

  #bringAbout(script: Script): boolean {
    if (this.hunt.told.has(script) || !this.#mayHold(script)) return false;
    const { set = [], give = [], open = [], go = "", end = "" } = script.does ?? {};
    const { placesByName, questsByName } = this.#land;
    for (const flag of [...set, end]) this.#flags.add(flag);
    for (const thing of give) this.#things.add(thing);
    for (const name of open) {
      const [quest, place] = [questsByName.get(name), placesByName.get(name)];
      if (quest) this.#questsOpen.add(quest);
      else if (place) this.#opened.add(place);
    }
    const destination = placesByName.get(go);
    if (destination) this.#enter(destination);
    this.#hasEnded ||= end !== "";
    return true;
  }

  #change(change: TileChange): boolean {
    const squares = squaresOpenedBy(this.#land, change);
    if (squares.length > 0 && !this.#mayHold(change.script)) return false;
    for (const square of squares) if (this.states[square] === CLOSED) this.states[square] = OPEN;
    for (const at of squares.map((square) => pointOf(this.#land, square))) {
      if (squaresAround(this.#land, at).some((square) => this.states[square] === FLOODED)) this.#enter(at);
    }
    return true;
  }

  #enter(at: Position): void {
    const [{ firstSquare, width, height }, square] = [mapOf(this.#land, at), squareOf(this.#land, at)];
    if (this.states[square] === FLOODED) return;
    this.states[square] = OPEN;
    flood(this.states.subarray(firstSquare, firstSquare + width * height), width, [square - firstSquare], () => {});
  }
}
