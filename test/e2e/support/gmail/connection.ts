import { sleep } from "../net.ts";
import { COMMANDS } from "./commands.ts";

/** Speaks IMAP on one socket, a command at a time. */
export async function serveImap(socket, server) {
  const send = (line) => socket.write(`${line}\r\n`, "latin1");
  const session = { server, send, mailbox: undefined, selection: undefined };
  send("* OK Gimap ready");
  try {
    for await (const { line, literal } of commandsFrom(socket, send)) {
      if (server.latencyMs) await sleep(server.latencyMs);
      const [, tag, verb, rest] = /^(\S+) ((?:UID )?\S+) ?(.*)/i.exec(line);
      socket.cork();
      send(`${tag} ${await outcomeOf(session, verb.toUpperCase(), wordsOf(rest), literal)}`);
      socket.uncork();
    }
  } catch (error) {
    socket.destroy(error);
  }
}

async function outcomeOf(session, verb, words, literal) {
  if (!COMMANDS[verb]) return `BAD Unknown command ${verb}`;
  try {
    const code = await COMMANDS[verb](session, words, literal);
    session.selection?.reportChanges();
    return code ? `OK [${code}] Success` : "OK Success";
  } catch (error) {
    return `NO ${error.message}`;
  }
}

/** Splits arguments into atoms, quoted strings and parenthesised lists, without their quotes and parentheses. */
function wordsOf(text) {
  return [...text.matchAll(/"((?:[^"\\]|\\.)*)"|\(((?:\[.*?\]|[^)])*)\)|\S+/g)].map(
    ([atom, quoted, list]) => quoted?.replace(/\\(.)/g, "$1") ?? list ?? atom,
  );
}

/** A command is one line, which may announce a literal, as APPEND does for its message. */
async function* commandsFrom(socket, send) {
  let buffer = "";
  let isInvited = false;
  for await (const chunk of socket) {
    buffer += chunk.toString("latin1");
    for (let end = buffer.indexOf("\r\n"); end >= 0; end = buffer.indexOf("\r\n")) {
      const line = buffer.slice(0, end);
      const size = /\{(\d+)\}$/.exec(line)?.[1];
      const length = end + 2 + (size ? Number(size) + 2 : 0);
      if (buffer.length < length) {
        if (!isInvited) send("+ go ahead");
        isInvited = true;
        break;
      }
      const literal = Buffer.from(buffer.slice(end + 2, length - 2), "latin1");
      buffer = buffer.slice(length);
      isInvited = false;
      yield { line, literal };
    }
  }
}
