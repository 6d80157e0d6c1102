import { defaultMethod, unaidedMethod } from "../../src/classifier/default/method.ts";
import { verdictOf } from "../../src/classifier/verdict.ts";
import { cjkHam } from "../support/cjk-mail.ts";
import { read } from "../support/reading.ts";
import { ham, several, spam } from "../support/sample-mail.ts";

async function trainedModel(method = defaultMethod) {
  const model = method.createModel();
  for (const [good, bad] of several(20, () => [ham(), spam()])) {
    model.learn({ excerpt: await read(good.raw), label: "ham" });
    model.learn({ excerpt: await read(bad.raw), label: "spam" });
  }
  return model;
}

test("with no starter, an empty model has no opinion", async () => {
  expect(unaidedMethod.createModel().score(await read(spam().raw))).toBe(0);
});

test("a trained model tells unseen spam from unseen ham", async () => {
  const model = await trainedModel();
  expect(model.score(await read(spam().raw))).toBeGreaterThan(3);
  expect(model.score(await read(ham().raw))).toBeLessThan(-3);
});

test("the evidence adds up to the score, strongest first", async () => {
  const [model, excerpt] = [await trainedModel(), await read(spam().raw)];
  const weights = model.explain(excerpt).map(({ weight }) => weight);
  expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(model.score(excerpt), 6);
  expect(weights.map(Math.abs)).toEqual(weights.map(Math.abs).sort((a, b) => b - a));
});

test("a model restored from its state scores the same", async () => {
  const [model, excerpt] = [await trainedModel(), await read(ham().raw)];
  expect(defaultMethod.createModel(structuredClone(model.state)).score(excerpt)).toBe(model.score(excerpt));
});

test("sent mail teaches content, and nothing about headers", async () => {
  const [model, excerpt] = [unaidedMethod.createModel(), await read(ham({ body: "greenhouse" }).raw)];
  model.learn({ excerpt, label: "ham", sent: true });
  const weightOf = (token) => model.explain(excerpt).find((clue) => clue.token === token).weight;
  expect(weightOf("greenhouse")).toBeLessThan(0);
  expect(weightOf("x-mailer:postbox")).toBe(0);
});

const judge = async (model, message) =>
  verdictOf(model.score(await read(message.raw)), defaultMethod.thresholds);
const teach = async (model, message, label) => model.learn({ excerpt: await read(message.raw), label });

test.each([
  [
    "spam",
    ham,
    "The allotment newsletter for spring covers compost, hedges, water butts and the seed swap on",
  ],
  [
    "ham",
    spam,
    "Your raffle ticket from the school fair has won a hamper, so claim the prize at the office on",
  ],
])("one answer of %s, against a sure verdict, carries over to a near copy", async (label, like, text) => {
  const model = await trainedModel(unaidedMethod);
  const version = (day, from) =>
    like({ from, subject: "News", body: `${text} ${day}. ${text.split(" ").reverse().join(" ")}` });
  expect(await judge(model, version("Monday", "a@one.example"))).not.toBe(label);
  await teach(model, version("Monday", "a@one.example"), label);
  expect(await judge(model, version("Friday", "b@two.example"))).toBe(label);
});

test("one slip of the hand does not junk the sender's other mail", async () => {
  const model = await trainedModel();
  const from = "Garden Club <rota@garden-club.example>";
  await teach(
    model,
    ham({ from, body: "Please remember the padlock code for the shed has changed." }),
    "spam",
  );
  for (const message of several(10, () => ham({ from }))) expect(await judge(model, message)).toBe("ham");
});

test("a friend who quotes spam is not junked", async () => {
  const model = await trainedModel();
  const quoted = spam().raw.split("\r\n\r\n")[1].replace(/^/gm, "> ");
  expect(await judge(model, ham({ body: `Let me know if you got this too.\n${quoted}` }))).not.toBe("spam");
});

test("a forged clean bill of health changes nothing, and a server's accusation is evidence", async () => {
  const model = await trainedModel();
  const clean = "X-Spam-Flag: NO\r\nAuthentication-Results: mx.home.example; spf=pass; dkim=pass\r\n";
  for (const { raw } of several(10, () => ham())) await teach(model, { raw: clean + raw }, "ham");
  const { raw } = spam();
  expect(model.score(await read(clean + raw))).toBe(model.score(await read(raw)));
  const accused = await read(`X-Spam-Flag: YES\r\nAuthentication-Results: mx; dmarc=fail\r\n${clean}${raw}`);
  expect(defaultMethod.tokens(accused)).toEqual(expect.arrayContaining(["server:spam", "server:dmarc=fail"]));
});

test("no script is guilty in itself", async () => {
  const model = await trainedModel();
  const offers = [
    "激安ブランド品が今だけ九割引、今すぐクリック",
    "代开各类发票，优惠多多，欢迎来电",
    "무료 대출 당첨, 지금 클릭하세요",
  ];
  for (let number = 0; number < 12; number++) {
    await teach(model, spam({ subject: offers[number % 3], body: offers[number % 3] }), "spam");
    await teach(model, ham(cjkHam(number)), "ham");
  }
  for (let number = 12; number < 30; number++) expect(await judge(model, ham(cjkHam(number)))).toBe("ham");
});

test("a stranger's mail that hides its text in too much padding to read is never taken for good", async () => {
  const model = await trainedModel();
  const hidden = `<p hidden>${ham().raw.split("\r\n\r\n")[1]}</p>`.repeat(2000);
  const padded = (from) =>
    ham({ from, headers: { "Content-Type": "text/html" }, body: `${hidden}cheap pills${hidden}` });
  expect(await judge(model, padded("new@work.example"))).toBe("unsure");
  expect(await judge(model, padded("office@work.example"))).toBe("ham");
});
