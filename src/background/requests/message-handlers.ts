import type { MessageRequests } from "../../message-protocol.ts";
import type { Answers } from "../answers/answers.ts";
import type { Context } from "../core/context.ts";
import { answer, describeMessage, ruleOnSenders } from "./on-message.ts";
import { addSenders, changeSenders, findCautions } from "./sender-lists.ts";

export function createMessageHandlers(context: Context, answers: Answers): MessageRequests {
  const { senders } = context;
  return {
    describeMessage: (id) => describeMessage(context, id),
    answer: (ids, label, joinsUndo) => answer(context, answers, ids, label, joinsUndo),
    ruleOnSenders: (ids, kind) => ruleOnSenders(context, answers, ids, kind),

    getSenders: async () => [...(await senders.rules()).values()],
    checkSenders: (patterns, kind) => findCautions(context, patterns, kind),
    addSenders: (patterns, kind) => addSenders(context, patterns, kind),
    switchSender: (pattern, enabled) => senders.switch(pattern, enabled),
    removeSender: async (pattern) => void (await changeSenders(context, [pattern], "remove")),
  };
}
