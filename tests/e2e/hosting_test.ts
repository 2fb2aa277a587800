import assert from "node:assert/strict";
import { plainGuest, playToEnd, screenGuest, sshCommand, startHost, Talker } from "../support/guests.ts";
import { pause } from "../support/program.ts";
import { programTest, type Sandbox } from "../support/pty.ts";

const TABLE = `format monopoly 1
rules simple
player Ada cash 500
player "Mary Ann" cash 90
dice 1 2 1 2
`;

async function verifiedReplay(sandbox: Sandbox): Promise<string> {
  const [name, ...others] = sandbox.list("saves/replays");
  assert.deepEqual([(await sandbox.run(["replay", `saves/replays/${name}`, "--verify"])).status, others], [0, []]);
  return sandbox.read(`saves/replays/${name}`);
}

programTest("guests play Monopoly to its end, on a screen and in lines, each for their own seat", async (sandbox) => {
  sandbox.write("game.sav", TABLE);
  const { host, invitations } = await startHost(sandbox, "monopoly", "game.sav");
  assert.deepEqual(Object.keys(invitations), ["Ada", "Mary Ann", "watch"]);
  const ada = screenGuest(sandbox, invitations.Ada, { width: 120, height: 36 });
  await ada.waitFor("Your move; Mary Ann away");
  const mary = plainGuest(sandbox, invitations["Mary Ann"]);
  const watcher = screenGuest(sandbox, invitations.watch, { env: { TERM: "vt100" } });
  await mary.hears(/Waiting. Ada's move/);
  await mary.type("roll").hears(/Ada/);
  await watcher.waitFor("Ada's move");
  watcher.press("r", "ctrl+t").send("well \x1b[200~\x1b]0;x\x07met\x1b[201~\r");
  await mary.hears(/Watcher 1 says: well .*met/);
  mary.type("say \x1b[2Jhello", "save stolen.sav");
  await Promise.all([ada.waitFor("[2Jhello"), mary.hears(/The host keeps this game/)]);
  ada.press("ctrl+z", "r");
  await ada.waitFor("Buy");
  ada.press("b");
  await ada.waitFor("End");
  ada.press("e");
  await playToEnd(mary, ([first]) => first);
  await watcher.waitFor("Game over");
  ada.press("ctrl+c");
  watcher.press("ctrl+c");
  assert.deepEqual(await Promise.all([mary.ended, ada.exited(), host.ended]), [0, 0, 0]);
  assert.ok(!mary.output.includes("\x1b") && ada.emulator.buffer.active.type === "normal");
  const replay = await verifiedReplay(sandbox);
  assert.match(replay, /^play roll\n(check .*\n)?play buy\n/m);
  assert.deepEqual([sandbox.list("hosting"), sandbox.list(".").includes("stolen.sav")], [["host-key"], false]);
});

programTest("a bot waits for a guest in lines who has begun to deal out of turn", async (sandbox) => {
  const players = "player Ada\nplayer Robo bot\nplayer Cy\nowns Cy 5\ndice 4 6 4 6\n";
  sandbox.write("game.sav", `format monopoly 1\nrules official\n${players}`);
  const { invitations } = await startHost(sandbox, "monopoly", "game.sav");
  const [ada, cy] = [invitations.Ada, invitations.Cy].map((invitation) => plainGuest(sandbox, invitation));
  await Promise.all([ada.hears(/1\. roll/), cy.hears(/Waiting/)]);
  await cy.type("mortgage 5").hears(/Cy mortgages/);
  await ada.type("roll").hears(/1\. end/);
  ada.type("end");
  await cy.hears(/Robo waits to roll until Cy/);
  await cy.type("go").hears(/Robo rolls/);
});

programTest("a guest in lines who names another player moves nobody, and a slip is explained", async (sandbox) => {
  sandbox.write("game.sav", "format monopoly 1\nrules official\nplayer Ada\nplayer Cy\nowns Cy 5\n");
  const { invitations } = await startHost(sandbox, "monopoly", "game.sav");
  const cy = plainGuest(sandbox, invitations.Cy);
  await cy.hears(/Out of turn, just type your move[^]*Waiting/);
  await cy.type("as Ada resign").hears(/That is for Ada to decide/);
  await cy.type("as Bruno sell 5").hears(/"Bruno"/);
  await cy.type("dance").hears(/It is not your move/);
  await cy.type("as Cy mortgage 5").hears(/Cy mortgages/);
  await cy.type("help").hears(/These always work: help, status, quit\./);
  assert.doesNotMatch(cy.output, /resigns|bot LEVEL/);
});

programTest("after the host was killed, the same codes lead to the same seats in the same game", async (sandbox) => {
  sandbox.write("game.sav", TABLE);
  const first = await startHost(sandbox, "monopoly", "game.sav");
  const before = plainGuest(sandbox, first.invitations.Ada);
  await before.hears(/1\. roll/);
  await before.type("roll").hears(/1\. buy/);
  await before.close();
  await plainGuest(sandbox, first.invitations.Ada).hears(/1\. buy/);
  while (!sandbox.list("saves/automatic").some((name) => name.endsWith(".sav"))) await sandbox.shell("sleep 0.1");
  await first.host.close();

  const codes = Object.values(first.invitations).map((call) => /(\w+)@/.exec(call)![1]);
  const holders =
    (await sandbox.shell(`grep -rlE '${codes.join("|")}' . | xargs stat -c '%a %n'; stat -c %a hosting/host-key`))
      .stdout;
  assert.match(holders, /^600 \.\/hosting\/\S+\n600\n$/);

  const { invitations } = await startHost(sandbox, "monopoly", "game.sav");
  assert.deepEqual(Object.values(invitations).map((call) => /(\w+)@/.exec(call)![1]), codes);
  const ada = plainGuest(sandbox, invitations.Ada);
  await ada.hears(/You play Ada[^]*Baltic Avenue/);
  await Promise.all(
    [ada, plainGuest(sandbox, invitations["Mary Ann"])].map((guest) => playToEnd(guest, ([first]) => first)),
  );
  assert.match(await verifiedReplay(sandbox), /^play roll\n(check .*\n)?play buy\n/m);
});

programTest("guests lend their seats to bots and take them back, and --revoke changes one code", async (sandbox) => {
  sandbox.write("game.sav", "format monopoly 1\nrules simple\nplayer Ada\nplayer Bo\nplayer Cy\ndice 4 6 4 6\n");
  const first = await startHost(sandbox, "monopoly", "game.sav");
  const [ada, bo] = [plainGuest(sandbox, first.invitations.Ada), screenGuest(sandbox, first.invitations.Bo)];
  await Promise.all([ada.hears(/1\. roll/), bo.waitFor("Ada's move")]);
  await bo.press("ctrl+b").waitFor("A bot plays for you");
  await ada.type("bot").hears(/A bot plays for Ada[^]*Ada rolls[^]*Bo rolls[^]*Cy's turn/);
  await ada.type("person").hears(/Ada has their seat back/);
  await bo.click("Take back");
  await bo.waitFor("Cy's move");
  await first.host.close();

  const wrong = await sandbox.run(["host", "monopoly", "game.sav", "--headless", "--port", "0", "--revoke", "Di"]);
  assert.deepEqual([wrong.status, /should be Ada, Bo, Cy or watch/.test(wrong.stderr)], [2, true]);
  const { invitations } = await startHost(sandbox, "monopoly", "game.sav", "--revoke", "bo", "--revoke", "watch");
  const codeOf = (call: string) => /(\w+)@/.exec(call)![1];
  const changed = Object.keys(invitations).filter((name) =>
    codeOf(invitations[name]) !== codeOf(first.invitations[name])
  );
  assert.deepEqual(changed, ["Bo", "watch"]);
  await plainGuest(sandbox, invitations.Bo.replace(/\w+@/, `${codeOf(first.invitations.Bo)}@`)).hears(/no code/);
});

programTest("the host plays from the lobby, which shows the key that ssh sees", async (sandbox) => {
  sandbox.write("game.sav", TABLE);
  const host = sandbox.start(["host", "monopoly", "game.sav", "--port", "0"]);
  await host.waitFor("Only this machine");
  const [invitation] = /ssh -p \d+ \w+@127.0.0.1/.exec(host.text)!;
  const guest = screenGuest(sandbox, invitation);
  await guest.waitFor("The host will begin the game");
  const [fingerprint] = /SHA256:\S+/.exec((await sandbox.shell("ssh-keygen -lf known_hosts")).stdout)!;
  await host.waitFor(fingerprint);
  await host.click("Start");
  await Promise.all([host.waitFor("Your move"), guest.waitFor("Ada's move")]);
  await Promise.all([host.press("s").waitFor("Saved to"), guest.press("s").waitFor("The host keeps this game")]);
  await host.press("l").waitFor("cannot be loaded");
  host.press("escape");
  await host.click("Revoke");
  await guest.waitFor("withdrawn your invitation");
  await new Talker(sandbox, sshCommand(invitation)).hears(/no code of this game/);
});

programTest("a Peggle duel is played to its end, and each sees the other aim", async (sandbox) => {
  sandbox.write(
    "duel.sav",
    "format peggle 1\nplayer Ada balls 1\nplayer Bo balls 1\npeg orange 10 30\npeg orange 110 30\n",
  );
  const { invitations } = await startHost(sandbox, "peggle", "duel.sav");
  const [ada, bo] = [screenGuest(sandbox, invitations.Ada), plainGuest(sandbox, invitations.Bo)];
  const watcher = screenGuest(sandbox, invitations.watch, { width: 100, height: 30 });
  await Promise.all([ada.waitFor("Explosion"), watcher.waitFor("Ada's move")]);
  ada.press("enter");
  await bo.hears(/A power for Bo/);
  await bo.type("power spooky").hears(/Ada's move/);
  await ada.waitFor("Fire");
  ada.press("right", "right");
  await watcher.waitFor(/\b6(\.0+)?°/);
  ada.press("space");
  await bo.hears(/Bo to shoot/);
  // Time runs while they think, so the bucket may give either ball back.
  const shooting = playToEnd(bo, (words) => words.some((word) => word.startsWith("fire")) ? "fire -3" : undefined);
  shooting.catch(() => {});
  for (let tries = 0; tries < 600 && !bo.hasEnded; tries++, await pause(100)) {
    if (ada.text.includes("Your move")) ada.press("space");
  }
  await shooting;
  await watcher.waitFor("Game over");
  assert.match(await verifiedReplay(sandbox), /^play fire 6 at \d+\nplay fire -3 at \d+$/m);
});

programTest("a party wins a Hunt, with anyone leading and each fighting for their own hero", async (sandbox) => {
  const world = ["legend = road", "row 1 ======", "start here 1 1", "boss Rat 3 1 Rat 2"];
  const party = ["hero Ada warrior level 2", "hero Bo paladin level 2", "monster Rat spirit"];
  sandbox.write("game.sav", ["format hunt 1", ...party, ...world, ""].join("\n"));
  const { invitations } = await startHost(sandbox, "hunt", "game.sav");
  const [ada, bo] = [
    screenGuest(sandbox, invitations.Ada, { width: 110, height: 32 }),
    plainGuest(sandbox, invitations.Bo),
  ];
  await Promise.all([ada.waitFor("Anyone's move"), bo.hears(/\. east/)]);
  await bo.type("east").hears(/\. east/);
  ada.press("right");
  const fighting = playToEnd(bo, (words) => words.some((word) => word.startsWith("attack")) ? "attack" : undefined);
  fighting.catch(() => {});
  for (let tries = 0; tries < 300 && !bo.hasEnded; tries++, await pause(100)) {
    ada.press(ada.text.includes("Your move") ? "a" : "space");
  }
  await fighting.catch((error) => assert.fail(`${error.message}\n${ada.text}`));
  const replay = await verifiedReplay(sandbox);
  assert.match(replay, /^play east hero Bo\nplay east\n/m);
  assert.match(bo.output, /Ada (hits|misses|strikes|attacks)[^]*Bo (hits|misses|strikes|attacks)/);
});
