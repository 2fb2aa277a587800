/** What the bot counts as progress in the story: to have anything that the party has never had before. */

import { Random } from "../../../base/random.ts";
import type { Quest } from "../rules/land.ts";
import { Prospects } from "../rules/prospects.ts";
import { countIn, isSo } from "../rules/requirements.ts";
import type { Good } from "../rules/rule_table.ts";
import { type Hero, type Hunt, isWon } from "../rules/state.ts";
import type { Stage } from "../rules/story_state.ts";

export class Milestones {
  /** The goods that some line asks for. */
  readonly wanted: ReadonlySet<string>;
  /** More of a thing than any line asks for is no progress. */
  readonly #mostAsked = new Map<string, number>();
  readonly #wantedGoods: ReadonlySet<Good | undefined>;
  readonly #had = new Set<unknown>();
  readonly #hashes = new Map<unknown, number>();
  readonly #stages: Map<Quest, Readonly<Record<Stage, symbol>>>;
  /** The names whose coming about may shut out something that matters. */
  readonly #risky: readonly string[];
  /** The flags and keepsakes that some line takes away, and those that the party has had. */
  readonly #losable: readonly string[];
  readonly #wasHeld = new Set<string>();
  readonly #verdicts = new Map<string, boolean>();

  constructor(private readonly hunt: Hunt) {
    const { scripts, table, quests, conversations } = hunt.land;
    const idle = new Set(
      [...conversations.values()].flatMap(({ speeches }) => speeches.map(({ script }) => script)).filter(({ does }) =>
        !does
      ),
    );
    for (const names of scripts.flatMap(({ needs, does }) => [needs?.has ?? [], does?.take ?? []])) {
      for (const name of names) {
        this.#mostAsked.set(name, Math.max(countIn(names, name), this.#mostAsked.get(name) ?? 0));
      }
    }
    this.wanted = new Set([...this.#mostAsked.keys()].filter((name) => table.goods.has(name)));
    this.#wantedGoods = new Set([...this.wanted].map((name) => table.goods.get(name)));
    this.#stages = new Map(quests.map((quest) => [quest, { open: Symbol(), returning: Symbol(), done: Symbol() }]));
    this.#losable = [...new Set(scripts.flatMap(({ does }) => [...does?.take ?? [], ...does?.clear ?? []]))];
    this.#risky = [
      ...new Set(
        scripts.flatMap((script) =>
          idle.has(script) ? [] : [...script.needs?.none ?? [], ...script.needs?.during ?? []]
        ),
      ),
    ];
  }

  /** Takes note of all that the party has now, and gives its signature. */
  update(): number {
    const all = this.#of(this.hunt);
    for (const milestone of all) this.#had.add(milestone);
    for (const name of [...this.hunt.flags, ...this.hunt.keepsakes]) this.#wasHeld.add(name);
    return this.#hash(all);
  }

  /** Equal for two games whose stories stand alike. */
  signatureOf(state: Hunt): number {
    return this.#hash(this.#of(state));
  }

  isProgress(state: Hunt): boolean {
    return isWon(state) || this.#of(state).some((milestone) => !this.#had.has(milestone));
  }

  /** False if the step from `before` has lost the game for certain. */
  isSafe(before: Hunt, state: Hunt): boolean {
    const losses = this.#lossesIn(state);
    if (losses === this.#lossesIn(before)) return true;
    return this.#mayWin(state, losses) || !this.#mayWin(before, this.#lossesIn(before));
  }

  /** What may shut out a way: all that is so and is asked not to be, and what the party has had and has no more. */
  #lossesIn(state: Hunt): string {
    const held = [...state.flags, ...state.keepsakes];
    return [
      ...this.#risky.filter((name) => isSo(state, name)),
      ...this.#losable.filter((name) => this.#wasHeld.has(name) && !held.includes(name)),
    ].join();
  }

  /** Gains never lower the prospects, so a good verdict holds for as long as the losses are the same. */
  #mayWin(state: Hunt, losses: string): boolean {
    const verdict = this.#verdicts.get(losses) || new Prospects(state).canWin;
    this.#verdicts.set(losses, verdict);
    return verdict;
  }

  #of({ done, told, flags, keys, keepsakes, journal, heroes }: Hunt): unknown[] {
    const all: unknown[] = [...done, ...told, ...flags];
    for (const lock of keys) all.push(`key ${lock}`);
    for (const [quest, stage] of journal) all.push(this.#stages.get(quest)?.[stage]);
    keepsakes.forEach((name, index) => {
      const count = countIn(keepsakes.slice(0, index), name);
      if (count < (this.#mostAsked.get(name) ?? 1)) all.push(`keepsake ${name} ${count}`);
    });
    return this.wanted.size === 0 ? all : all.concat(this.#goodsOf(heroes));
  }

  /** Goods come and go, so they tell two states apart but are never progress. */
  #goodsOf(heroes: readonly Hero[]): string[] {
    const names: string[] = [];
    for (const { pack } of heroes) for (const good of pack) if (this.#wantedGoods.has(good)) names.push(good.name);
    const goods = names.map((name, index) => `good ${name} ${countIn(names.slice(0, index), name)}`);
    for (const good of goods) this.#had.add(good);
    return goods;
  }

  #hash(all: readonly unknown[]): number {
    let hash = 0;
    for (const milestone of all) {
      let part = this.#hashes.get(milestone);
      if (part === undefined) {
        this.#hashes.set(milestone, part = Random.fromSeed(this.#hashes.size).integer(0, 2 ** 31));
      }
      hash += part;
    }
    return hash;
  }
}
