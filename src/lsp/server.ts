/** Answers an editor's requests, each from the analysis of the file's newest text. */

import {
  type Connection,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocuments,
  TextDocumentSyncKind,
  type TextEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Failure } from "../base/failure.ts";
import type { Defaults, FileKind } from "../files/kind.ts";
import type { Input } from "../files/parse.ts";
import { Analysis, inputOf, rangeOf } from "./analysis.ts";
import { completions } from "./completion.ts";
import { diagnostics, quickFixes } from "./diagnostics.ts";
import { colourText, semanticTokens, swatches, TOKEN_MODIFIERS, TOKEN_TYPES } from "./highlighting.ts";
import { hover } from "./hover.ts";
import { definitions, nameToChange, references, rename } from "./names.ts";

/** All that the server knows of the games. */
export interface Readers {
  /** None, if the file's kind cannot be told. */
  kindsFor(input: Input): Promise<readonly FileKind<unknown>[]>;
  readonly defaults: Defaults;
}

/** Changes that come closer together than this are read as one. */
const TYPING_MILLISECONDS = 5;

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['"'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  codeActionProvider: true,
  documentFormattingProvider: true,
  colorProvider: true,
  semanticTokensProvider: {
    legend: { tokenTypes: [...TOKEN_TYPES], tokenModifiers: [...TOKEN_MODIFIERS] },
    full: true,
  },
};

export function serve(connection: Connection, readers: Readers): void {
  const files = new OpenFiles(connection, readers);
  connection.onInitialize(({ capabilities }) => {
    const renameProvider = capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true;
    return { capabilities: { ...CAPABILITIES, renameProvider }, serverInfo: { name: "quartet" } };
  });
  connection.onCompletion(files.answer((file, { position }) => completions(file, position)));
  connection.onHover(files.answer((file, { position }) => hover(file, position)));
  connection.onDefinition(
    files.answer((file, { position, textDocument: { uri } }) =>
      definitions(file, position).map((range) => ({ uri, range }))
    ),
  );
  connection.onReferences(
    files.answer((file, { position, context, textDocument: { uri } }) =>
      references(file, position, context.includeDeclaration).map((range) => ({ uri, range }))
    ),
  );
  connection.onPrepareRename(files.answer((file, { position }) => {
    const token = nameToChange(file, position);
    return { range: rangeOf(token), placeholder: token.text };
  }));
  connection.onRenameRequest(files.answer((file, { position, newName, textDocument: { uri } }) => ({
    changes: { [uri]: rename(file, position, newName) },
  })));
  connection.onCodeAction(files.answer((file, { range, textDocument: { uri } }) => quickFixes(file, uri, range)));
  connection.onDocumentFormatting(files.answer(formatting));
  connection.languages.semanticTokens.on(files.answer((file) => ({ data: semanticTokens(file) })));
  connection.onDocumentColor(files.answer(swatches));
  connection.onColorPresentation(({ color }) => [{ label: colourText(color) }]);
  connection.listen();
}

function formatting(file: Analysis): TextEdit[] {
  const { rows } = file;
  const newText = file.tidied();
  if (newText === undefined || newText === rows.join("\n")) return [];
  const end = { line: rows.length - 1, character: rows[rows.length - 1].length };
  return [{ range: { start: { line: 0, character: 0 }, end }, newText }];
}

/** Keeps each open file's text and analysis, and sends its diagnostics when it changes. */
class OpenFiles {
  readonly #documents = new TextDocuments(TextDocument);
  readonly #analyses = new Map<string, Promise<Analysis>>();
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(private readonly connection: Connection, private readonly readers: Readers) {
    this.#documents.onDidChangeContent(({ document: { uri } }) => {
      this.#forget(uri);
      this.#publishSoon(uri);
    });
    this.#documents.onDidClose(({ document: { uri } }) => {
      this.#forget(uri);
      connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    this.#documents.listen(connection);
  }

  /** A handler of requests about a file. A `Failure` becomes the message that the editor shows. */
  answer<Request extends { textDocument: TextDocumentIdentifier }, Answer>(
    work: (file: Analysis, request: Request) => Answer,
  ): (request: Request) => Promise<Answer> {
    return async (request) => {
      const { uri } = request.textDocument;
      try {
        return work(await this.#analysis(uri), request);
      } catch (error) {
        throw error instanceof Failure ? new ResponseError(LSPErrorCodes.RequestFailed, error.message) : error;
      } finally {
        // The answer, and any request that came meanwhile, go ahead of the searches for warnings.
        if (this.#timers.has(uri)) this.#publishSoon(uri);
      }
    };
  }

  #forget(uri: string): void {
    clearTimeout(this.#timers.get(uri));
    this.#timers.delete(uri);
    this.#analyses.delete(uri);
  }

  #analysis(uri: string): Promise<Analysis> {
    const document = this.#documents.get(uri);
    if (!document) throw new Failure([`${uri} is not open.`]);
    const analysis = this.#analyses.get(uri) ?? this.#analyse(document.getText());
    this.#analyses.set(uri, analysis);
    return analysis;
  }

  async #analyse(text: string): Promise<Analysis> {
    const input = inputOf("This file", text);
    return new Analysis(input, text, await this.readers.kindsFor(input), this.readers.defaults);
  }

  #publishSoon(uri: string): void {
    clearTimeout(this.#timers.get(uri));
    this.#timers.set(uri, setTimeout(() => this.#publish(uri), TYPING_MILLISECONDS));
  }

  async #publish(uri: string): Promise<void> {
    this.#timers.delete(uri);
    try {
      const version = this.#documents.get(uri)?.version;
      const pending = this.#analysis(uri);
      const analysis = await pending;
      if (this.#analyses.get(uri) !== pending) return;
      await this.connection.sendDiagnostics({ uri, version, diagnostics: diagnostics(analysis) });
    } catch (error) {
      this.connection.console.error(`Quartet could not read ${uri}, on a fault of its own: ${error}`);
    }
  }
}
