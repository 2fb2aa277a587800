// How soon the real language server answers on the campaign's file, from the keystroke before the request.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { CHECKOUT, programCommand, programEnvironment } from "../support/program.ts";
import { Sandbox } from "../support/pty.ts";
import { type Benchmark, median } from "./harness.ts";

const RUNS = 21;
const textDocument = { uri: "file:///campaign.sav" };

interface Message {
  readonly id?: number;
  readonly method?: string;
  readonly result?: unknown;
}

async function* messagesOf(output: ReadableStream<Uint8Array>): AsyncGenerator<Message> {
  let unread = Buffer.alloc(0);
  for await (const bytes of output) {
    unread = Buffer.concat([unread, bytes]);
    for (;;) {
      const head = /^Content-Length: (\d+)\r\n\r\n/.exec(new TextDecoder().decode(unread.subarray(0, 40)));
      const end = head ? head[0].length + Number(head[1]) : Infinity;
      if (!head || unread.length < end) break;
      yield JSON.parse(new TextDecoder().decode(unread.subarray(head[0].length, end)));
      unread = unread.subarray(end);
    }
  }
}

/** Of its main thread, which a busy machine does not stretch as it does the time on the clock. */
function processorMilliseconds(pid: number): number {
  return Number(Deno.readTextFileSync(`/proc/${pid}/schedstat`).split(" ")[0]) / 1e6;
}

export const measure: Benchmark = async (report) => {
  await using sandbox = new Sandbox();
  const [program, ...args] = [...programCommand(), "lsp"];
  const env = programEnvironment(sandbox.folder);
  const server = new Deno.Command(program, { args, env, stdin: "piped", stdout: "piped" }).spawn();
  const [input, messages] = [server.stdin.getWriter(), messagesOf(server.stdout)];
  const send = (message: object) => {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    const length = new TextEncoder().encode(body).length;
    return input.write(new TextEncoder().encode(`Content-Length: ${length}\r\n\r\n${body}`));
  };
  const next = async (isWanted: (message: Message) => boolean) => {
    for (;;) {
      const { value } = await messages.next();
      if (isWanted(value)) return value;
    }
  };
  const published = () => next(({ method }) => method === "textDocument/publishDiagnostics");

  const text = Deno.readTextFileSync(join(CHECKOUT, "worlds", "hunt", "campaign.sav"));
  const rows = text.split("\n");
  const line = rows.findIndex((row) => row.startsWith("boss "));
  const onName = { line, character: "boss ".length };
  const inChest = rows.findLastIndex((row) => /^chest [^#]*$/.test(row));
  const requests: Record<string, object> = {
    "completion": { position: { line: inChest, character: rows[inChest].length } },
    "hover": { position: { line: rows.findIndex((row) => row.startsWith("legend ")), character: 0 } },
    "definition": { position: onName },
    "rename": { position: onName, newName: "Another name" },
    "formatting": { options: { tabSize: 2, insertSpaces: true } },
    "semanticTokens/full": {},
  };

  await send({ id: 0, method: "initialize", params: { processId: null, rootUri: null, capabilities: {} } });
  await send({ method: "textDocument/didOpen", params: { textDocument: { ...textDocument, version: 0, text } } });
  await published();
  let version = 0;
  for (const method of ["diagnostics", ...Object.keys(requests)]) {
    const [times, before] = [[] as number[], processorMilliseconds(server.pid)];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      const [id, top] = [++version, { line: 0, character: 0 }];
      const contentChanges = [{ range: { start: top, end: top }, text: " " }];
      await send({
        method: "textDocument/didChange",
        params: { textDocument: { ...textDocument, version }, contentChanges },
      });
      if (method === "diagnostics") {
        await published();
      } else {
        await send({ id, method: `textDocument/${method}`, params: { textDocument, ...requests[method] } });
        const { result } = await next((message) => message.id === id);
        assert.ok(result && Object.keys(result).length > 0, `${method} has an answer`);
      }
      times.push(performance.now() - start);
    }
    report({ what: `${method} after a keystroke, median`, value: median(times), unit: "ms", atMost: 50 });
    const used = (processorMilliseconds(server.pid) - before) / RUNS;
    report({ what: `${method}, the server's processor time, mean`, value: used, unit: "ms" });
  }
  await input.close();
  await server.status;
};
