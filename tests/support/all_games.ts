// Without permissions a test may load later only what it has also imported here.
import "../../src/games/builder/game.ts";
import "../../src/games/builder/whole_game.ts";
import "../../src/games/hunt/game.ts";
import "../../src/games/hunt/whole_game.ts";
import "../../src/games/monopoly/game.ts";
import "../../src/games/monopoly/whole_game.ts";
import "../../src/games/peggle/game.ts";
import "../../src/games/peggle/whole_game.ts";
