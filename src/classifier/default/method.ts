import type { Method } from "../method.ts";
import { type Starter, starterOf } from "../starter/starter.ts";
import shipped from "../starter/weights.json";
import { DEFAULT_THRESHOLDS } from "../verdict.ts";
import { DefaultModel } from "./model.ts";
import { VERSION } from "./version.ts";
import { tokensOf } from "./views.ts";

/** The default method with no starter: it knows only what it is taught. */
export const unaidedMethod: Method<Float32Array> = {
  version: VERSION,
  thresholds: DEFAULT_THRESHOLDS,
  tokens: tokensOf,
  createModel: (state) => new DefaultModel(undefined, state),
};

export function methodWith(starter: Starter, starterId: string): Method<Float32Array> {
  return {
    ...unaidedMethod,
    version: `${VERSION} starter-${starterId}`,
    hasStarter: true,
    createModel: (state) => new DefaultModel(starter, state),
  };
}

export const defaultMethod: Method<Float32Array> = methodWith(starterOf(shipped.weights), shipped.id);
