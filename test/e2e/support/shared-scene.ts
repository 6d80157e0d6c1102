import { Scene } from "./scene.ts";

/** One Thunderbird for a group of tests, each of which finds Thresher as it was after its first run. */
export function sharedScene(start = (scene) => scene.startTrained()) {
  const scene = new Scene();
  beforeAll(() => start(scene));
  afterEach(() => scene.reset());
  afterAll(() => scene.stop());
  return scene;
}
