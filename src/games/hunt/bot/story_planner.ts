import { refusal } from "../rules/action_rules.ts";
import type { Action } from "../rules/actions.ts";
import { replyRefusal } from "../rules/conversation.ts";
import { stepRefusal } from "../rules/ground.ts";
import { Journey } from "../rules/journey.ts";
import type { Place } from "../rules/land.ts";
import { patrolMet } from "../rules/places/patrol.ts";
import { beside, DIRECTION_WORDS, stepsBetween } from "../rules/positions.ts";
import { routeTo } from "../rules/route.ts";
import { type Hunt, MOST_GOLD } from "../rules/state.ts";
import { canUse } from "../rules/walking.ts";
import { copyOf, mayMatter, replyMoves, type StoryMove } from "./lookahead.ts";
import { Milestones } from "./milestones.ts";
import type { Plan } from "./pathfinder.ts";
import { allMoves, type Scope, searchStory, type StoryStep } from "./story_search.ts";

const SCOPES: readonly Scope[] = [
  { takesDoors: false, isBold: false },
  { takesDoors: true, isBold: false },
  { takesDoors: true, isBold: true },
];

/** The bot's part in the story: what to reply, whom to go back to, and what to try when nothing else is left. */
export class StoryPlanner {
  readonly #milestones: Milestones;
  #signature = 0;
  #steps: StoryStep[] = [];
  /** For the present signature. */
  #worthByPlace = new Map<Place, boolean>();

  constructor(private readonly hunt: Hunt) {
    this.#milestones = new Milestones(hunt);
  }

  /** To be called before each plan. */
  update(): void {
    const signature = this.#milestones.update();
    if (signature !== this.#signature) this.#worthByPlace = new Map();
    this.#signature = signature;
  }

  /** The way to something new in the conversation that is open, unless a puzzle's solution has a reply here. */
  reply(): Plan | undefined {
    const { hunt } = this;
    if (hunt.topic === undefined) return undefined;
    const planned = this.#steps.findLast((step) => step.move.type === "reply" && this.#isDue(step));
    const [first] = planned ? [planned] : searchStory(hunt, this.#milestones, replyMoves) ?? [];
    this.#steps = this.#steps.filter((step) => step !== planned);
    return first && this.#planFor(first.move);
  }

  /** A visit, with the replies there, brings something new and does not lose the game. */
  isWorthVisiting(place: Place): boolean {
    const { hunt } = this;
    const known = this.#worthByPlace.get(place);
    if (known !== undefined) return known;
    const isPlain = !hunt.done.has(place) && !place.script.does && place.type !== "lever" && place.type !== "bars";
    const movesIn = (state: Hunt): StoryMove[] =>
      state === hunt ? [{ type: "visit", place, at: place }] : replyMoves(state);
    const isWorth = mayMatter(hunt, place) && (isPlain || searchStory(hunt, this.#milestones, movesIn) !== undefined);
    this.#worthByPlace.set(place, isWorth);
    return isWorth;
  }

  /** Goes on with a solution that was found, if the story stands as it foresaw. */
  resume(): Plan | undefined {
    for (const step of this.#steps.toReversed()) {
      const plan = this.#isDue(step) && step.move.type !== "reply" ? this.#planFor(step.move) : undefined;
      if (plan) return plan;
    }
    return undefined;
  }

  /** The solution needs goods, which must not be sold or worn before they are handed over. */
  get isShopping(): boolean {
    return this.#steps.some(({ move }) => move.type === "buy");
  }

  /** It goes by the whole land, secrets and all. */
  solve(leavesMap: boolean): Plan | undefined {
    for (const scope of leavesMap ? SCOPES : SCOPES.slice(0, 1)) {
      this.#steps = this.#search(this.hunt, scope) ?? [];
      if (this.#steps.length > 0) return this.#planFor(this.#steps[0].move);
    }
    return undefined;
  }

  /** Whether more gold or higher levels would bring the story on. */
  lacksMeans(): boolean {
    const rich = { ...copyOf(this.hunt), gold: MOST_GOLD };
    for (const hero of rich.heroes) hero.level = rich.land.table.settings.topLevel;
    return this.#search(rich, SCOPES[SCOPES.length - 1]) !== undefined;
  }

  #search(from: Hunt, scope: Scope): StoryStep[] | undefined {
    return searchStory(from, this.#milestones, (state) => allMoves(state, scope, this.#milestones.wanted));
  }

  #isDue({ signature, topic, move }: StoryStep): boolean {
    return signature === this.#signature &&
      (move.type !== "reply" || (topic === this.hunt.topic && !replyRefusal(this.hunt, move.number)));
  }

  #planFor(move: StoryMove): Plan | undefined {
    const { hunt } = this;
    const ifAllowed = (action: Action): Plan | undefined => refusal(hunt, 0, action) ? undefined : { seat: 0, action };
    if (!("place" in move)) return ifAllowed(move);
    const { place } = move;
    const charge = DIRECTION_WORDS.find((direction) => {
      const to = beside(hunt.position, direction);
      return patrolMet(hunt, to) === place && !stepRefusal(hunt, to);
    });
    if (charge) return ifAllowed({ type: "move", direction: charge });
    const to = move.at;
    if (stepsBetween(to, hunt.position) > 0) {
      return routeTo(hunt, to, true) && new Journey(hunt, to, { knowsAll: true });
    }
    if (move.type === "buy") return ifAllowed({ type: "buy", good: move.good.name });
    if (canUse(hunt, place)) return ifAllowed({ type: "use" });
    // It has to be entered anew, or is a patrol, which cannot be overtaken but will come by.
    const steps = DIRECTION_WORDS.flatMap((direction) => ifAllowed({ type: "move", direction }) ?? []);
    return steps[hunt.deeds.steps % steps.length];
  }
}
