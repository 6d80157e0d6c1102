import { describeContract } from "./support/contract.ts";
import { ACCOUNT_TYPES } from "./support/fake-account.ts";
import { FakeMailbox } from "./support/fake-mailbox.ts";
import { FakeWorld } from "./support/fake-world.ts";

function fakeRig(type) {
  const world = new FakeWorld(type);
  const mailbox = new FakeMailbox(world);
  mailbox.all = async (folder, query) => {
    const messages = [];
    for await (const page of mailbox.list(folder, query)) messages.push(...page);
    return messages;
  };
  return Object.assign(world, {
    mailbox,
    accountId: "account1",
    takeEvents: () => world.events.splice(0),
    repair(name) {
      world.forgetListing(name);
      world.sync(name);
    },
    readSlowly: (messages) => Promise.all(messages.map((message) => mailbox.read(message))),
    disconnect() {},
    stop() {},
  });
}

describe.each(ACCOUNT_TYPES)("the fake mailbox of type %s", (type) =>
  describeContract(type, () => fakeRig(type)),
);
