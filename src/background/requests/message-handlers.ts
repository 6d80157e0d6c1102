import type { MessageRequests } from "../../message-protocol.ts";
import type { Answers } from "../answers/answers.ts";
import type { Context } from "../core/context.ts";
import { answer, describeMessage, previewMessage, ruleOnSenders } from "./on-message.ts";

export function createMessageHandlers(context: Context, answers: Answers): MessageRequests {
  const { senders } = context;
  return {
    describeMessage: (id) => describeMessage(context, id),
    previewMessage: (id) => previewMessage(context, id),
    answer: (ids, label) => answer(context, answers, ids, label),
    ruleOnSenders: (ids, kind) => ruleOnSenders(context, answers, ids, kind),

    getSenders: async () => [...(await senders.rules()).values()],
    addSenders: (patterns, kind) => senders.add(patterns, kind),
    switchSender: (pattern, enabled) => senders.switch(pattern, enabled),
    removeSender: (pattern) => senders.write([], [pattern]),
  };
}
