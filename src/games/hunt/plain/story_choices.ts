/** The replies of a conversation come last in the land's menu, so that all other choices keep their numbers. */

import { offeredReplies } from "../rules/conversation.ts";
import { costRefusal } from "../rules/requirements.ts";
import type { Hunt } from "../rules/state.ts";
import { withdrawalOf } from "../rules/withdrawal.ts";
import { replyNote, withdrawalLabel } from "../text/reports.ts";
import type { Choice } from "./menu.ts";
import { MenuContext } from "./menu_context.ts";

export function replyChoices(context: MenuContext): Choice[] {
  return offeredReplies(context.hunt).map((reply, index) => {
    const note = replyNote(context.hunt, reply);
    const label = note ? `${reply.words} (${note})` : reply.words;
    return context.choiceOf(`reply ${index + 1}`, label, { type: "reply", number: index + 1 });
  });
}

/** Those that the party cannot pay for are not on the menu, but are worth knowing of. */
export function dearReplies(hunt: Hunt): string[] {
  return offeredReplies(hunt).flatMap(({ words, script }) => {
    const refusal = costRefusal(hunt, script);
    return refusal ? `You cannot say "${words}" ${refusal}` : [];
  });
}

export function withdrawalChoice(context: MenuContext): Choice[] {
  const withdrawal = withdrawalOf(context.hunt);
  return withdrawal ? [context.choiceOf("withdraw", withdrawalLabel(withdrawal.isBack), { type: "withdraw" })] : [];
}
