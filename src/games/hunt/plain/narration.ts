import { counted } from "../../../base/words.ts";
import type { Say } from "../../../play/plain_loop.ts";
import type { Watcher } from "../../../play/playthrough.ts";
import type { Move } from "../../../play/rules.ts";
import type { Action } from "../rules/actions.ts";
import { isGear } from "../rules/belongings.ts";
import type { HuntEvent } from "../rules/events.ts";
import type { Halt } from "../rules/journey.ts";
import { stepsBetween } from "../rules/positions.ts";
import type { Hunt } from "../rules/state.ts";
import { describeEvent, describeHalt } from "../text/events.ts";

/** Whoever asks for a quick fight wants its outcome, and not each blow read out. */
const BLOW_BY_BLOW: readonly HuntEvent["type"][] = [
  "round-began",
  "hit",
  "evaded",
  "warned",
  "move-used",
  "afflicted",
  "sickened",
  "drained",
  "skipped",
  "healed",
  "recoiled",
  "splashed",
];

/** Tells each move when it is over, so bearings are from where it ended. */
export class Narration implements Watcher<Action, HuntEvent> {
  #untold: HuntEvent[] = [];
  #isTravelling = false;

  /** A replay is told without advice, and its steps are counted until something happens. */
  constructor(private readonly hunt: Readonly<Hunt>, private readonly say: Say, private readonly isReplay = false) {}

  beforeMove({ action }: Move<Action>): void {
    if (action.type !== "move") this.#tellJourney();
  }

  event(event: HuntEvent): void {
    this.#untold.push(event);
  }

  afterMove({ action }: Move<Action>): void {
    if (this.#isTravelling) return;
    if (action.type === "quick") return this.#tellQuickFight();
    if (action.type !== "move" || !this.isReplay) this.#tell();
    else if (this.#untold.at(-1)?.type !== "moved") this.#tellJourney();
  }

  /** Tells all the steps that `travel` takes at once, and why they ended. */
  tellAsOne(travel: () => Halt | undefined): void {
    this.#isTravelling = true;
    const halt = travel();
    this.#isTravelling = false;
    this.#tellJourney();
    const reason = halt && describeHalt(halt);
    if (reason) this.say(reason);
  }

  #tellJourney(): void {
    const steps = this.#untold.filter(({ type }) => type === "moved").length;
    if (steps > 0) this.say(`You walk ${counted(steps, "square")}.`);
    this.#tell();
  }

  #tellQuickFight(): void {
    this.#untold = this.#untold.filter(({ type }) => !BLOW_BY_BLOW.includes(type));
    this.#tell();
    if (this.hunt.battle) this.say("The quick fight stops here, and the choices are yours again.");
  }

  #tell(): void {
    this.say(...this.#untold.splice(0).flatMap((event) => this.#sentenceOf(event) ?? []));
  }

  #sentenceOf(event: HuntEvent): string | undefined {
    const { position } = this.hunt;
    if (event.type === "sighted") {
      return stepsBetween(event.place, position) > 0 ? describeEvent({ ...event, from: position }) : undefined;
    }
    const sentence = describeEvent(event);
    if (this.isReplay) return event.type === "lesson" ? undefined : sentence;
    if (event.type === "skill-offered") return `${sentence} Type "skills" to see the offer.`;
    if (event.type !== "bought" || !isGear(event.good)) return sentence;
    return `${sentence} Type "equip ${event.good.name.toLowerCase()}" to use it.`;
  }
}
