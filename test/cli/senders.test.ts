import { workspace } from "../support/command-line.ts";
import { ham, spam } from "../support/sample-mail.ts";
import { recordsOf, writeCorpus } from "./corpus.ts";

const { run, read, write } = workspace();
writeCorpus(write);
write("ham/club.eml", ham({ from: "Garden Club <rota@garden-club.example>" }).raw);
const copy = write("copy.eml", ham({ from: "=?utf-8?Q?Garden_Club_=1B[2?= <rota@far.example>" }).raw);
const train = (db, ...words) => run("train", "--db", db, "--ham", "ham", "--spam", "spam", ...words);
const judge = (command, db, path) => recordsOf(run(command, "--json", "--db", db, path))[0];

test("an impersonation is unsure and explained, until it is named as ham", () => {
  train("db");
  const warnings = [{ kind: "borrowedName", usual: "rota@garden-club.example", address: "rota@far.example" }];
  for (const command of ["classify", "explain"]) {
    expect(judge(command, "db", copy)).toMatchObject({ verdict: "unsure", warnings });
    expect(judge(command, "db", "ham/club.eml")).toMatchObject({ verdict: "ham", warnings: [] });
  }
  expect(run("explain", "--db", "db", copy).stdout).toContain(
    'warning "Garden Club \ufffd[2" usually writes from rota@garden-club.example, not rota@far.example\n',
  );
  run("train", "--db", "db", "--ham", copy);
  expect(judge("classify", "db", copy)).toMatchObject({ verdict: "ham", warnings: [] });
});

test("a database's sender rules and pass phrase apply, from the cache too", () => {
  train("plain");
  const rule = { pattern: "pests.example", kind: "block", enabled: true, changedAt: 1 };
  write(
    "ruled",
    read("plain")
      .replace('"senders":[]', `"senders":[${JSON.stringify(rule)}]`)
      .replace('"passPhrase":""', '"passPhrase":"purple heron"'),
  );
  const blocked = write("blocked.eml", ham({ from: "a@pests.example" }).raw);
  const invited = write("invited.eml", spam({ subject: "Purple heron" }).raw);
  expect(judge("classify", "ruled", invited)).toMatchObject({
    verdict: "ham",
    ruling: { reason: "passPhrase" },
  });
  expect(judge("classify", "ruled", blocked)).toMatchObject({
    verdict: "spam",
    ruling: { reason: "block", pattern: "pests.example" },
  });
});
