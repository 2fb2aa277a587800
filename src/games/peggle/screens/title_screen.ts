import { clamp } from "../../../base/numbers.ts";
import { startGame } from "../../../play/start.ts";
import type { CommonItems, Title } from "../../../play/title_screen.ts";
import type { App } from "../../../ui/app.ts";
import type { Screen } from "../../../ui/screen.ts";
import { THEME } from "../../../ui/theme.ts";
import { showProblem } from "../../../ui/widgets/dialog.ts";
import type { MenuItem } from "../../../ui/widgets/menu.ts";
import { BoardView } from "../art/board_view.ts";
import { drawFrame } from "../art/frame.ts";
import { drawHeading } from "../art/heading.ts";
import { drawTitlePicture } from "../art/title_picture.ts";
import { LEVEL_FILE } from "../format/level_file.ts";
import { PLAYABLE_KINDS } from "../format/save_file.ts";
import { scoresWarning } from "../format/scores_file.ts";
import type { Level } from "../rules/level.ts";
import { type Mode, newState, PeggleState } from "../rules/state.ts";
import { AdventureScreen } from "./adventure_screen.ts";
import { openDesigner } from "./designer/designer_screen.ts";
import { PLAYABLE } from "./play_screen.ts";
import { RULES_HELP } from "./rules_help.ts";
import { SetupScreen } from "./setup_screen.ts";

export function peggleTitle(app: App): Title<Level | PeggleState> {
  const boardView = new BoardView();
  return {
    playable: PLAYABLE,
    kinds: PLAYABLE_KINDS,
    open({ value, ...origin }): void {
      const begin = (level: Level): PeggleState => newState(level, "solo", app.storage.freshSeed());
      const content = origin.path === undefined ? undefined : { path: origin.path, kind: LEVEL_FILE, begin };
      if (value instanceof PeggleState) startGame(app, PLAYABLE, value, origin);
      else if (origin.automaticPath !== undefined) openDesigner(app, { level: value, origin });
      else startGame(app, PLAYABLE, begin(value), { content });
    },
    items: (common) => itemsOf(app, common),
    draw(view, menu, items): void {
      drawTitlePicture(view, boardView);
      const titleRows = clamp(Math.floor(view.height * 0.28), 6, 14);
      drawHeading(view.part(0, view.height * 0.04, view.width, titleRows), "Peggle", THEME.orange);
      const below = view.part(0, titleRows + 1, view.width, view.height - titleRows - 1);
      const rows = 2 * items + 4 <= below.height ? 2 * items + 1 : items + 2;
      const inside = drawFrame(below.centred(42, rows + 3));
      menu.draw(inside.part(1, 1, inside.width - 2, rows));
    },
    help: () => RULES_HELP,
  };
}

function itemsOf(app: App, { goOn, load, replays, withFriends }: CommonItems): MenuItem[] {
  const setUp = (mode: Mode) => (): void => app.push(new SetupScreen(app, mode, load.run));
  const showProgress = (screen: Screen): void => {
    const warning = scoresWarning(app.storage);
    app.push(screen);
    if (warning.length > 0) showProblem(app, "Your progress does not load", warning);
  };
  return [
    { label: "Play", key: "p", about: "Clear all the orange pegs.", run: setUp("solo") },
    ...goOn,
    {
      label: "Adventure",
      key: "a",
      about: "Learn ten powers from ten masters.",
      run: () => showProgress(new AdventureScreen(app)),
    },
    {
      label: "Challenges",
      key: "g",
      about: "Levels with other goals.",
      run: () => showProgress(new SetupScreen(app, "solo", load.run, "Challenges")),
    },
    { label: "Duel the bot", key: "b", about: "Shot by shot, for the higher score.", run: setUp("bot") },
    { label: "Duel a friend", key: "f", about: "Two people take turns at one cannon.", run: setUp("friends") },
    withFriends(setUp("friends")),
    { label: "Design a Level", key: "d", about: "Lay pegs, and let the bot rate them.", run: () => openDesigner(app) },
    replays,
  ];
}
