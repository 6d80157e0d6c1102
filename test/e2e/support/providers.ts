import { Dovecot } from "./dovecot.ts";
import { Exchange } from "./exchange.ts";
import { Gmail } from "./gmail.ts";

export const SERVERS = { imap: Dovecot, gmail: Gmail, exchange: Exchange };
