import { range } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import { capitalized } from "../../../base/words.ts";
import { startGame } from "../../../play/start.ts";
import type { App } from "../../../ui/app.ts";
import type { HelpSection } from "../../../ui/screen.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { choice, Form, type FormRow, toggle } from "../../../ui/widgets/form.ts";
import { FormScreen } from "../../../ui/widgets/form_screen.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { TextField } from "../../../ui/widgets/text_field.ts";
import { WORLD_FILE } from "../../../world/format/world_file.ts";
import type { World } from "../../../world/world.ts";
import { assetsOf } from "../art/assets.ts";
import { landFrom } from "../format/adventure.ts";
import type { Land } from "../rules/land.ts";
import { freeName, nameRefusal, newHunt, USUAL_STAKES } from "../rules/new_game.ts";
import type { HeroClass } from "../rules/rule_table.ts";
import type { Hunt } from "../rules/state.ts";
import { DIFFICULTIES, type Difficulty } from "../rules/words.ts";
import { drawGroup } from "../art/figures.ts";
import { playableWith } from "./play_screen.ts";
import { helpOn } from "./presenter.ts";

const LONGEST_NAME = 16;

const DIFFICULTY_MEANINGS: Readonly<Record<Difficulty, string>> = {
  story: "Weaker monsters. The largest number and a timely guard will do.",
  normal: "Each boss asks for an answer of its own.",
  hard: "Stronger monsters. A good party can expect to be beaten now and then.",
};

interface HeroFields {
  readonly name: TextField;
  heroClass: HeroClass;
}

/** Making the party: how many heroes, and each one's class and name, and the stakes. */
export class SetupScreen extends FormScreen {
  readonly #heroFields: HeroFields[] = [];
  protected readonly form: Form;
  readonly #land: Land;
  #count: number;

  /** A game begins again, with the same party, when the world's file at `path` changes. */
  constructor(private readonly app: App, world: World, private readonly path?: string, private stakes = USUAL_STAKES) {
    super();
    this.#land = landFrom(world, app.storage);
    const { classes, settings } = this.#land.table;
    for (const index of range(settings.mostHeroes)) {
      const name = freeName(this.#heroFields.map(({ name }) => name.text));
      this.#heroFields.push({ name: new TextField(name, LONGEST_NAME), heroClass: classes[index % classes.length] });
    }
    this.#count = settings.mostHeroes;
    this.form = new Form(() => this.#rows(), [
      { label: "Set out", run: () => this.#setOut() },
      { label: "Back", run: () => app.close(this) },
    ]);
  }

  draw(view: View): void {
    const { sprites } = assetsOf(this.app, this.#land.world);
    const land = this.#land;
    const [picture, below] = view.splitAtRow(Math.min(view.height - 12, view.height * 0.6));
    const party = this.#party;
    const members = party.map(({ heroClass }, index) => ({
      sprite: sprites.hero(heroClass.name),
      at: 0.5 + (index - (party.length - 1) / 2) * 0.22,
    }));
    drawGroup(picture, sprites.backdropAt(land, land.start), members);
    const inside = drawPanel(below, { title: "Make your party", note: land.title, colour: THEME.accent });
    this.form.draw(inside.centred(64, 15));
  }

  help(): HelpSection[] {
    return helpOn(this.#land.table);
  }

  get #party(): HeroFields[] {
    return this.#heroFields.slice(0, this.#count);
  }

  #rows(): FormRow[] {
    const { classes, settings: { leastHeroes, mostHeroes } } = this.#land.table;
    const { stakes } = this;
    const counts = range(mostHeroes + 1).slice(leastHeroes);
    const about = "A larger party meets more monsters, but has more tricks.";
    return [
      { label: "Heroes", controls: [choice(counts, this.#count, (count) => this.#count = count)], about },
      ...this.#party.map((fields, index) => ({
        label: `Hero ${index + 1}`,
        controls: [
          choice(
            classes,
            fields.heroClass,
            (chosen) => fields.heroClass = chosen,
            ({ name }) => capitalized(name),
          ),
          fields.name,
        ],
        about: fields.heroClass.description,
      })),
      {
        label: "Difficulty",
        controls: [
          choice(DIFFICULTIES, stakes.difficulty, (difficulty) => this.stakes = { ...stakes, difficulty }, capitalized),
        ],
        about: DIFFICULTY_MEANINGS[stakes.difficulty],
      },
      {
        label: "One life",
        controls: [toggle(stakes.hasOneLife, (hasOneLife) => this.stakes = { ...stakes, hasOneLife })],
        about: "With one life, the party's first defeat ends the game.",
      },
    ];
  }

  #setOut(): void {
    const recruits = this.#party.map(({ name, heroClass }) => ({ name: name.text.trim(), heroClass }));
    const names = recruits.map(({ name }) => name);
    this.form.problem = names.map((name, index) => nameRefusal(name, names.slice(0, index))).find(Boolean);
    if (this.form.problem) return;
    const { app, path } = this;
    const beginIn = (land: Land): Hunt =>
      newHunt(land, recruits, Random.fromSeed(app.storage.freshSeed()), this.stakes);
    const begin = (world: World): Hunt => beginIn(landFrom(world, app.storage));
    const hunt = beginIn(this.#land);
    startGame(app, playableWith(hunt), hunt, {
      replacing: this,
      content: path ? { path, kind: WORLD_FILE, begin } : undefined,
    });
  }
}
