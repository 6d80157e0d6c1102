import { type Excerpt, headerValue } from "../../mail/excerpt.ts";

/** Only what the user has `written` is their own words, to someone they want to hear from. */
export type Nature = "written" | "forward" | "automatic" | "refusal";

const FORWARD_SUBJECT = /^\s*\[?(?:fwd?|wg|tr|rv|i|enc|doorst|pd|пересл|転送|转发|轉寄)\s*[:：]/i;
const AUTOMATIC_SUBJECT =
  /^\s*(?:auto(?:matic)?[ -]?(?:reply|response)|auto:|out of (?:the )?office|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|risposta automatica|resposta automática|automatisch antwoord|автоответ|自動応答|自动回复)/i;
const REFUSAL =
  /unsubscribe|opt[ -]?out|(?:remove|take) (?:me|my (?:e-?mail|address|name))\b|stop (?:e-?mailing|sending|writing|contacting|spamming)|(?:do not|don['’]t) (?:e-?mail|contact|write to) me|not interested|^\W*(?:re:\W*)?(?:stop|remove)\W*$|abmelden|abbestellen|austragen|désabonn|désinscri|d(?:ar(?:me)?|en(?:me)?) de baja|disiscri|cancellami|descadastr|uitschrijven|afmelden|wypisz|отпи(?:с|ш)|配信停止|退订|取消訂閱/im;
/** A refusal is short. A longer letter may well use its words. */
const REFUSAL_LENGTH = 400;
const START_OF_QUOTE =
  /^(?:>|-- ?$|-{3,}|_{5,}|.{0,200}\b(?:wrote|schrieb|écrit|escribió|scritto|escreveu|schreef)\b.{0,100}:$|from: )/im;

export function natureOf(excerpt: Excerpt): Nature {
  const header = (name: string): string => headerValue(excerpt, name);
  const subject = header("subject");
  if (
    !/^(?:no)?$/i.test(header("auto-submitted")) ||
    /^(?:auto_reply|bulk|junk)/i.test(header("precedence")) ||
    /^multipart\/report/i.test(header("content-type")) ||
    ["x-autoreply", "x-autorespond"].some(header) ||
    AUTOMATIC_SUBJECT.test(subject)
  )
    return "automatic";
  if (
    header("x-forwarded-message-id") ||
    FORWARD_SUBJECT.test(subject) ||
    excerpt.attachments.some(({ type }) => type === "message/rfc822")
  )
    return "forward";
  const ownWords = excerpt.text.split(START_OF_QUOTE, 1)[0] as string;
  return ownWords.length < REFUSAL_LENGTH && REFUSAL.test(`${subject}\n${ownWords}`) ? "refusal" : "written";
}

/** The Message-ID of the message that it answers. */
export function repliedTo(excerpt: Excerpt): string | undefined {
  return /<([^<>]+)>/.exec(headerValue(excerpt, "in-reply-to"))?.[1];
}
