/** A world's own classes and settings: the very lines of a rule table, which the world keeps as they were typed. */

import { capitalized } from "../../../base/words.ts";
import { formatRecord } from "../../../files/fields.ts";
import type { FileKind } from "../../../files/kind.ts";
import { parse } from "../../../files/parse.ts";
import { FileError } from "../../../files/problems.ts";
import { wrapped } from "../../../files/records.ts";
import type { Source } from "../../../files/source.ts";
import { recordFields } from "../../../world/format/item_writer.ts";
import type { RecordList } from "../../../world/record_list.ts";
import type { VerbatimRecords } from "../../../world/registry.ts";
import type { Item } from "../../../world/schema.ts";
import { named, type RuleTable } from "../rules/rule_table.ts";
import { RulesDraft } from "./rules_draft.ts";
import {
  checkClassNotes,
  checkSettings,
  type RuleSet,
  settingFaults,
  standardRules,
  withDraft,
  withRecords,
} from "./rules_file.ts";
import { goodItems } from "./table_items.ts";
import { TABLE_KINDS } from "./table_kinds.ts";

const DRAFT_FILE: FileKind<RulesDraft> = {
  word: "rules",
  describe: () => "",
  read(source): RulesDraft {
    const draft = new RulesDraft(source, () => ({}));
    source.readRecords(draft.records);
    return draft;
  },
};

export function worldRuleRecords(source: Source): VerbatimRecords {
  const draft = new RulesDraft(source, () => standardRules().settings);
  let isUsed = false;
  return {
    records: wrapped(draft.records, (line, read) => {
      if (draft.records[line.keyword].isSingle) source.once(line);
      isUsed = true;
      read(line);
    }),
    finish({ recordList }): void {
      if (!isUsed) return;
      const rules = withDraft(standardRules(), draft);
      checkSettings(draft, rules, source);
      // Only warnings for names, since the builder may have removed what a line refers to.
      source.search(() => {
        const goods = goodItems(rules.items, recordList.where((kind) => TABLE_KINDS.includes(kind)));
        checkClassNotes(rules, goods, draft, source.warn.bind(source));
      });
    },
  };
}

function draftOf(records: readonly Item[]): RulesDraft {
  const lines = records.filter(({ kind }) => kind.isVerbatim).map((item) =>
    formatRecord(item.kind.word, recordFields(item))
  );
  return parse({ name: "the world's rules", content: ["format rules 1", ...lines].join("\n") }, [DRAFT_FILE]).value;
}

/** Without the numbers of lines, which are not the world's. */
export function ruleProblem(records: readonly Item[]): string | undefined {
  try {
    const [fault] = settingFaults(withDraft(standardRules(), draftOf(records)).settings);
    return fault && capitalized(fault.message);
  } catch (thrown) {
    if (!(thrown instanceof FileError)) throw thrown;
    const message = thrown.message.split("\n")[0].replace(/^.*?:\d+: /, "");
    return capitalized(message.replace(/ on line \d+.*/, "."));
  }
}

/** The table that a world with these records is played under. */
export function withWorld(rules: RuleSet, records: RecordList): RuleTable {
  const table = withRecords(rules, records);
  if (!records.held.some(({ kind }) => kind.isVerbatim)) return table;
  const draft = draftOf(records.held);
  const { settings, classes, ...rest } = withDraft(table, draft);
  return {
    ...rest,
    // A player's own settings make way if, beside the world's, they would let a battle last for ever.
    settings: settingFaults(settings).length > 0 ? withDraft(standardRules(), draft).settings : settings,
    classes: classes.map((each) => ({ ...each, kit: each.kit.filter((name) => named(table.goods, name)) })),
  };
}
