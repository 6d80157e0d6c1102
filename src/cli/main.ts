import { Command, Option } from "commander";
import { version } from "../../package.json";
import { defaultMethod } from "../classifier/default/method.ts";
import { FEEDBACK_MODES } from "../classifier/evaluation.ts";
import { runEval } from "./eval-command.ts";
import { readMessageFile } from "./files.ts";
import { printable, printLines } from "./terminal.ts";

const program = new Command("thresher")
  .description("Thresher's spam filter, on mail in files")
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (message, write) => write(`${printable(message.trim())}\n`) });

program
  .command("tokens")
  .description("print a message's tokens, one a line")
  .argument("<file>", "a message, as an .eml file")
  .action(async (file: string) => {
    const tokens = defaultMethod.tokens(await readMessageFile(file));
    if (tokens.length === 0) throw new Error(`${file} holds no headers and no text`);
    printLines(tokens);
  });

program
  .command("eval")
  .description("start empty, score each message, and only then learn its label")
  .argument("<index>", 'lines of "spam PATH" or "ham PATH", relative to its folder')
  .addOption(new Option("--feedback <mode>", "which labels are told").choices(FEEDBACK_MODES).default("full"))
  .option("--scores <file>", 'write "LABEL SCORE VERDICT" for each message')
  .action(runEval);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
