import { type CodeAction, type Diagnostic, DiagnosticSeverity, type Range } from "vscode-languageserver";
import { inQuotes } from "../base/words.ts";
import { formatField } from "../files/fields.ts";
import type { Finding } from "../files/findings.ts";
import { nameField } from "../files/line.ts";
import { type Analysis, rangeOf } from "./analysis.ts";

export function diagnostics({ findings }: Analysis): Diagnostic[] {
  return findings.map(diagnosticOf);
}

/** One for each near miss on the lines of `range`. */
export function quickFixes({ findings }: Analysis, uri: string, { start, end }: Range): CodeAction[] {
  return findings.flatMap((finding): CodeAction[] => {
    const { line, correction } = finding;
    if (correction === undefined || line - 1 < start.line || line - 1 > end.line) return [];
    const diagnostic = diagnosticOf(finding);
    return [{
      title: `Change to ${inQuotes(correction)}`,
      kind: "quickfix",
      isPreferred: true,
      diagnostics: [diagnostic],
      edit: { changes: { [uri]: [{ range: diagnostic.range, newText: formatField(nameField(correction)) }] } },
    }];
  });
}

function diagnosticOf({ line, start, end, severity, message }: Finding): Diagnostic {
  return {
    range: rangeOf({ row: line - 1, start, end }),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: "quartet",
    message,
  };
}
