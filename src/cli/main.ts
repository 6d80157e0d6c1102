import { parentPort } from "node:worker_threads";
import { Command, Option } from "commander";
import { version } from "../../package.json";
import { DEFAULT_ROUNDS } from "../classifier/classic/evolved/experiment.ts";
import { METHOD_CHOICES, methodNamed } from "../classifier/methods.ts";
import { MIN_EXAMPLES } from "../classifier/verdict.ts";
import { type ClassifyOptions, runClassify } from "./classify-command.ts";
import { runCompare } from "./compare-command.ts";
import { DatabaseFile } from "./database.ts";
import { runEval } from "./eval-command.ts";
import { runEvolve } from "./evolve-command.ts";
import { runExplain } from "./explain-command.ts";
import { EXIT_CODES, reportFailure } from "./failures.ts";
import { readMessageFile } from "./message.ts";
import {
  databaseOption,
  feedbackOption,
  indexArgument,
  mailOption,
  methodOption,
  parseCount,
  parseMethod,
  pathsArgument,
  starterOption,
} from "./options.ts";
import { serveParsing } from "./parsing.ts";
import { runSort } from "./sort-command.ts";
import { printable, printResult } from "./terminal.ts";
import { runTrain, type TrainOptions } from "./train-command.ts";
import { writeWordLists } from "./word-lists.ts";

const NOTES = `
A path is an .eml file, an mbox, a Maildir, a folder of mail or text files,
or - for standard input. Mail is only ever read.

Methods:
  ${METHOD_CHOICES.replaceAll(", ", "\n  ")}

Exit codes:
  0  done
  ${EXIT_CODES.failed}  failed
  ${EXIT_CODES.usage}  the command line is wrong
  ${EXIT_CODES.incomplete}  done, but for the files named as unreadable`;

const program = new Command("thresher")
  .description("Thresher's spam filter, on mail in files")
  .version(version)
  .option("--json", "print results as JSON, one object a line")
  .addHelpText("afterAll", NOTES)
  .configureHelp({ showGlobalOptions: true })
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (message, write) => write(`${printable(message.trim())}\n`) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_CODES.usage))
  .hook("preAction", (_program, command) => void command.setOptionValue("json", program.opts().json));

function judgingCommand(
  name: string,
  description: string,
  database = databaseOption().makeOptionMandatory(),
): Command {
  return program
    .command(name)
    .description(description)
    .addArgument(pathsArgument())
    .addOption(database)
    .addOption(methodOption("judge by this method instead of the database's"))
    .option("--trust-early", `with no starter, give verdicts even below ${MIN_EXAMPLES} examples of a kind`);
}

program
  .command("train")
  .description("learn from mail, creating the database if need be")
  .addOption(databaseOption().makeOptionMandatory())
  .addOption(mailOption("spam"))
  .addOption(mailOption("ham"))
  .addOption(methodOption("make this the database's method"))
  .addOption(starterOption())
  .option("--errors-only", "learn only mail that is judged wrongly or is unsure")
  .action((options: TrainOptions, command: Command) => {
    if (!options.spam && !options.ham && !options.method && options.starter)
      command.error("error: give --spam, --ham or both");
    return runTrain(options);
  });

judgingCommand("classify", "print each message's verdict and chance of spam", databaseOption())
  .addOption(
    new Option("--program <file>", "judge by a program that evolve saved").conflicts(["db", "method"]),
  )
  .action((paths: string[], options: ClassifyOptions, command: Command) => {
    if (!options.db && !options.program) command.error("error: give --db or --program");
    return runClassify(paths, options);
  });

judgingCommand("explain", "print each message's verdict and strongest evidence")
  .option("--top <count>", "how many clues", parseCount, 15)
  .action(runExplain);

judgingCommand("sort", "copy mail into spam, unsure and ham folders")
  .requiredOption("--out <folder>", "where the three folders go")
  .option("--self-train", "learn each sure verdict as if it were true, and save the database")
  .option("--word-lists", "then write the word lists there too")
  .action(runSort);

program
  .command("words")
  .description("write the lists of words seen in ham and in spam")
  .addOption(databaseOption().makeOptionMandatory())
  .requiredOption("--out <folder>", "where ham-words.txt and spam-words.txt go")
  .action(async (options) => {
    const files = writeWordLists(await DatabaseFile.open(options.db), options.out);
    printResult(options, { files }, files);
  });

program
  .command("tokens")
  .description("print a message's tokens, one a line")
  .argument("<file>", "a message, as an .eml file")
  .addOption(methodOption("whose tokens").default("default"))
  .action(async (file: string, options) => {
    const tokens = methodNamed(options.method).tokens(await readMessageFile(file));
    printResult(options, { tokens }, tokens);
  });

program
  .command("eval")
  .description("score each message, and only then learn its label")
  .addArgument(indexArgument())
  .addOption(methodOption("the method to measure").default("default"))
  .addOption(starterOption())
  .addOption(feedbackOption())
  .option("--scores <file>", 'write "LABEL SCORE VERDICT" for each message')
  .action(runEval);

program
  .command("compare")
  .description("run eval for every method, and print a table")
  .addArgument(indexArgument())
  .option(
    "--method <names>",
    "only these methods, with commas between",
    (names: string, earlier: string[] = []) => [
      ...new Set([...earlier, ...names.split(",").map((name) => parseMethod(name.trim()))]),
    ],
  )
  .addOption(feedbackOption())
  .option("--plot <file>", "write the ROC curves as SVG")
  .action(runCompare);

program
  .command("evolve")
  .description("evolve a program on a sample of the mail, and test it on the rest")
  .addOption(mailOption("spam").makeOptionMandatory())
  .addOption(mailOption("ham").makeOptionMandatory())
  .requiredOption("--out <file>", "where the best program is saved")
  .option("--seed <number>", "the same seed and mail give the same program", parseCount, 1)
  .option("--rounds <count>", "how many programs to breed at most", parseCount, DEFAULT_ROUNDS)
  .action(runEvolve);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : EXIT_CODES.failed),
);
if (parentPort) serveParsing(parentPort);
else program.parseAsync().catch(reportFailure);
