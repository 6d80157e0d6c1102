// This folder runs inside Thunderbird, with its privileges.
import { accountCommands } from "./accounts.js";
import { addOnCommands } from "./add-on.js";
import { applicationCommands } from "./application.js";
import { folderCommands } from "./folders.js";
import { mailTabCommands } from "./mail-tab.js";

export { addOn } from "./add-on.js";
export * from "./basics.js";
export * from "./find.js";

export const commands = {
  ...accountCommands,
  ...addOnCommands,
  ...applicationCommands,
  ...folderCommands,
  ...mailTabCommands,
};
