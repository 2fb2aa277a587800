import { range } from "../../../base/numbers.ts";
import { Random } from "../../../base/random.ts";
import type { App } from "../../../ui/app.ts";
import type { HelpSection, Screen } from "../../../ui/screen.ts";
import { bold } from "../../../ui/text.ts";
import { THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { showWarnings } from "../../../ui/widgets/dialog.ts";
import { choice, Form, type FormRow } from "../../../ui/widgets/form.ts";
import { FormScreen } from "../../../ui/widgets/form_screen.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { TextField } from "../../../ui/widgets/text_field.ts";
import { drawShowSkyline } from "../art/skyline.ts";
import { availableBoards } from "../format/board_file.ts";
import type { Board } from "../rules/board.ts";
import { newGame } from "../rules/new_game.ts";
import { DEFAULT_NAMES, refuseName } from "../rules/player_names.ts";
import { type HouseRules, noHouseRules, RULE_SETS, type RuleSet } from "../rules/rule_sets.ts";
import { BOT_LEVELS, type BotLevel, LEAST_PLAYERS, LONGEST_NAME, MOST_PLAYERS, type Setup } from "../rules/setup.ts";
import type { MonopolyState } from "../rules/state.ts";
import { rulesHelp } from "../text/rules_help.ts";
import { houseRulesSentence } from "../text/standing.ts";
import { houseRulesDialog } from "./house_rules_dialog.ts";

const COUNTS = range(MOST_PLAYERS + 1).slice(LEAST_PLAYERS);
const CONTROLLERS = [undefined, ...BOT_LEVELS];

/** The rows that the panel needs for eight players. What is left over shows the town. */
const PANEL_ROWS = 24;
const NAME_COLUMN = 10;

type StartFromSetup = (state: MonopolyState, setup: Screen) => void;

/** Asks for the rules, the board and the players. `proposed` are the answers that it begins with. */
export function openSetup(app: App, proposed: Partial<Setup>, start: StartFromSetup): void {
  const { boards, warnings } = availableBoards(app.storage);
  const { board = boards[0] } = proposed;
  const others = boards.filter((other) => proposed.board ? other.name !== board.name : other !== board);
  app.push(new SetupScreen(app, [board, ...others], proposed, start));
  showWarnings(app, warnings);
}

class SetupScreen extends FormScreen {
  protected readonly form: Form;
  readonly #seats: { readonly name: TextField; bot: BotLevel | undefined }[];
  #rules: RuleSet;
  #houseRules: HouseRules;
  #count: number;
  #board: Board;

  constructor(
    private readonly app: App,
    private readonly boards: readonly Board[],
    { rules = RULE_SETS.simple, houseRules = noHouseRules(), newPlayers }: Partial<Setup>,
    private readonly start: StartFromSetup,
  ) {
    super();
    [this.#board, this.#rules, this.#houseRules, this.#count] = [boards[0], rules, houseRules, newPlayers?.length ?? 4];
    this.#seats = DEFAULT_NAMES.map((usual, seat) => {
      const { name, bot } = newPlayers?.[seat] ?? { name: usual, bot: seat === 0 ? undefined : "normal" };
      return { name: new TextField(name, LONGEST_NAME), bot };
    });
    this.form = new Form(() => this.#rows(), [
      { label: "Start", run: () => this.#start() },
      { label: "Back", run: () => app.close(this) },
    ]);
  }

  draw(view: View): void {
    const bannerRows = Math.min(18, view.height - PANEL_ROWS - 1);
    const [banner, rest] = bannerRows >= 6 ? view.splitAtRow(bannerRows, 1) : view.splitAtRow(0);
    if (banner.height > 0) drawShowSkyline(banner, this.#board);
    const panel = rest.centred(Math.min(104, rest.width), PANEL_ROWS + 2);
    const inside = drawPanel(panel, { title: "New game of Monopoly" }).inset(2, 0);
    const ruleSets = Object.values(RULE_SETS);
    const [head, body] = inside.splitAtRow(inside.height > PANEL_ROWS - 2 ? 1 : 0)[1].splitAtRow(ruleSets.length, 1);
    ruleSets.forEach((rules, y) => this.#drawRuleSet(head.row(y), rules));
    this.form.draw(body);
  }

  help(): HelpSection[] {
    return rulesHelp(this.#setup);
  }

  get #setup(): Setup {
    const newPlayers = this.#seats.slice(0, this.#count).map(({ name, bot }) => ({ name: name.text.trim(), bot }));
    return { board: this.#board, rules: this.#rules, houseRules: this.#houseRules, newPlayers };
  }

  #drawRuleSet(row: View, rules: RuleSet): void {
    const isChosen = rules === this.#rules;
    const [name, about] = row.splitAtColumn(NAME_COLUMN);
    name.line(0, bold(rules.name, isChosen ? THEME.accent : THEME.muted));
    about.line(0, rules.about, { ink: isChosen ? THEME.text : THEME.faint });
    row.onClick(() => this.#rules = rules);
  }

  #rows(): FormRow[] {
    const [houseRules] = houseRulesSentence(this.#setup);
    const editHouseRules = (): void =>
      this.app.push(houseRulesDialog(this.app, this.#setup, (chosen) => this.#houseRules = chosen));
    return [
      {
        label: "Rules",
        controls: [choice(Object.values(RULE_SETS), this.#rules, (rules) => this.#rules = rules, ({ name }) => name)],
      },
      { label: "Players", controls: [choice(COUNTS, this.#count, (count) => this.#count = count)] },
      ...this.#seats.slice(0, this.#count).map((seat, place) => ({
        label: `Player ${place + 1}`,
        controls: [
          seat.name,
          choice(CONTROLLERS, seat.bot, (bot) => seat.bot = bot, (bot) => bot ? `${bot} bot` : "person"),
        ],
        about: "Type a name. Tab goes on to who plays it: a person or a bot.",
      })),
      {
        label: "Board",
        controls: [choice(this.boards, this.#board, (board) => this.#board = board, ({ name }) => name)],
        about: `${this.#board.squares.length} squares. Your own boards go in worlds/monopoly/ of the data folder.`,
      },
      {
        label: "House rules",
        controls: [{ shown: houseRules ? "some" : "none", step: editHouseRules }],
        about: houseRules ?? "Starting cash, a Free Parking pot, the Speed Die, a time limit and more.",
      },
    ];
  }

  #start(): void {
    const setup = this.#setup;
    const names = setup.newPlayers.map(({ name }) => name);
    this.form.problem = names.map((name, seat) => refuseName(name, names.slice(0, seat))).find(Boolean);
    if (!this.form.problem) this.start(newGame(setup, Random.fromSeed(this.app.storage.freshSeed())), this);
  }
}
