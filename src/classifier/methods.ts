import { evolvedMethod } from "./classic/evolved/method.ts";
import { grahamMethod } from "./classic/graham.ts";
import { multinomialMethod, WORD_SWITCHES } from "./classic/multinomial.ts";
import { fisherMethod, rawChainMethod, smoothedChainMethod } from "./classic/robinson.ts";
import { wordVoteMethod } from "./classic/word-vote.ts";
import { defaultMethod, unaidedMethod } from "./default/method.ts";
import type { Method } from "./method.ts";

interface Family {
  switches?: readonly string[];
  create(isOn: (name: string) => boolean): Method;
}

const NO_STARTER = "no-starter";

const FAMILIES = new Map<string, Family>([
  [
    "default",
    { switches: [NO_STARTER], create: (isOn) => (isOn(NO_STARTER) ? unaidedMethod : defaultMethod) },
  ],
  ["graham", { switches: ["15-tokens"], create: (isOn) => grahamMethod(isOn("15-tokens") ? 15 : 20) }],
  ["fisher", { create: () => fisherMethod }],
  ["chain-pw", { create: () => rawChainMethod }],
  ["chain-fw", { create: () => smoothedChainMethod }],
  [
    "multinomial",
    { switches: WORD_SWITCHES, create: (isOn) => multinomialMethod(WORD_SWITCHES.filter(isOn)) },
  ],
  ["word-vote", { create: () => wordVoteMethod }],
  ["evolved", { create: () => evolvedMethod }],
]);

export const METHOD_NAMES: readonly string[] = [...FAMILIES.keys()];

/** Each name with the switches it takes, as in `graham[+15-tokens]`. */
export const METHOD_CHOICES: string = [...FAMILIES]
  .map(([name, { switches = [] }]) => name + switches.map((option) => `[+${option}]`).join(""))
  .join(", ");

/** The method of that name, which may carry switches: `multinomial+stem+pairs`. */
export function findMethod(name: string): Method | undefined {
  const [familyName = "", ...switches] = name.split("+");
  const family = FAMILIES.get(familyName);
  if (!switches.every((option) => family?.switches?.includes(option))) return undefined;
  return family?.create((option) => switches.includes(option));
}

/** The name of the same method with no starter. Only the default method has one. */
export function withoutStarter(name: string): string {
  return name === "default" ? `${name}+${NO_STARTER}` : name;
}

export function methodNamed(name: string): Method {
  const method = findMethod(name);
  if (!method) throw new Error(`there is no method "${name}": choose from ${METHOD_CHOICES}`);
  return method;
}
