import { createConnection } from "vscode-languageserver";
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { type Readers, serve } from "./server.ts";

type Input = ConstructorParameters<typeof StreamMessageReader>[0];
type Output = ConstructorParameters<typeof StreamMessageWriter>[0];

/** The input may end while its last messages still wait to be handled. */
const LAST_MESSAGES_MILLISECONDS = 1000;

/** Serves until the editor leaves, and gives the exit status that the protocol asks for. */
export function connect(input: Input, output: Output, readers: Readers): Promise<number> {
  return new Promise((exit) => {
    // The library's own watchdog signals the editor's process, which this program has no permission to do.
    const watchDog = { shutdownReceived: false, initialize: () => {}, exit };
    const leave = (): void => {
      setTimeout(() => exit(watchDog.shutdownReceived ? 0 : 1), LAST_MESSAGES_MILLISECONDS);
    };
    input.on("end", leave);
    output.on("error", leave);
    const [reader, writer] = [new StreamMessageReader(input), new StreamMessageWriter(output)];
    serve(createConnection((logger) => createProtocolConnection(reader, writer, logger), watchDog), readers);
  });
}
