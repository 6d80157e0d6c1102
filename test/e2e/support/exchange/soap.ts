import { escape as escapeXml } from "es-toolkit";
import { DomUtils, parseDocument } from "htmlparser2";

const SCHEMAS = "http://schemas.microsoft.com/exchange/services/2006";

/** The result for an item that has moved or gone. */
export const NOT_FOUND = Symbol("not found");

/** An element of a request, searched without regard to namespaces. */
function wrap(element) {
  const localName = ({ name }) => name.replace(/^\w+:/, "");
  const all = (...names) =>
    DomUtils.findAll((one) => names.includes(localName(one)), element.children).map(wrap);
  return {
    name: localName(element),
    attributes: element.attribs,
    all,
    textOf: (name) => all(name)[0]?.text(),
    text: () => DomUtils.textContent(element),
  };
}

/** Gives the operation's element. */
export function readRequest(xml) {
  const body = DomUtils.findOne(
    ({ name }) => /(^|:)Body$/.test(name),
    parseDocument(xml, { xmlMode: true }).children,
  );
  return wrap(body.children.find(({ type }) => type === "tag"));
}

/** `results` holds the XML of each response message. */
export function writeResponse(operation, results) {
  const message = (result) =>
    result === NOT_FOUND
      ? `<m:${operation}ResponseMessage ResponseClass="Error"><m:MessageText>Not found</m:MessageText><m:ResponseCode>ErrorItemNotFound</m:ResponseCode></m:${operation}ResponseMessage>`
      : `<m:${operation}ResponseMessage ResponseClass="Success"><m:ResponseCode>NoError</m:ResponseCode>${result}</m:${operation}ResponseMessage>`;
  return `<?xml version="1.0" encoding="utf-8"?>
<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/" xmlns:m="${SCHEMAS}/messages" xmlns:t="${SCHEMAS}/types">
<s:Header><t:ServerVersionInfo MajorVersion="15" MinorVersion="20" MajorBuildNumber="1" MinorBuildNumber="0" Version="Exchange2013"/></s:Header>
<s:Body><m:${operation}Response><m:ResponseMessages>${results.map(message).join("")}</m:ResponseMessages></m:${operation}Response></s:Body>
</s:Envelope>`;
}

export const element = (name, ...children) => `<${name}>${children.flat().join("")}</${name}>`;
export const field = (name, value) => (value === undefined ? "" : element(name, escapeXml(String(value))));
export const idElement = (name, id) => (id ? `<${name} Id="${id}" ChangeKey="1"/>` : "");

export function folderXml({ id, parentId, name }) {
  return element(
    "t:Folder",
    idElement("t:FolderId", id),
    idElement("t:ParentFolderId", parentId),
    field("t:FolderClass", "IPF.Note"),
    field("t:DisplayName", name),
  );
}

export function messageXml({ id, folderId, raw, mail, flags }, withContent = false) {
  const mailbox = ({ name, address }) =>
    element("t:Mailbox", field("t:Name", name || address), field("t:EmailAddress", address));
  const sentAt = new Date(mail.date).toJSON() ?? undefined;
  return element(
    "t:Message",
    withContent ? field("t:MimeContent", raw.toString("base64")) : "",
    idElement("t:ItemId", id),
    idElement("t:ParentFolderId", folderId),
    field("t:Subject", mail.subject),
    field("t:Size", raw.length),
    field("t:DateTimeSent", sentAt),
    element("t:Flag", field("t:FlagStatus", flags.has("\\Flagged") ? "Flagged" : "NotFlagged")),
    mail.to ? element("t:ToRecipients", mail.to.map(mailbox)) : "",
    mail.from ? element("t:From", mailbox(mail.from)) : "",
    field("t:InternetMessageId", mail.messageId),
    field("t:IsRead", flags.has("\\Seen")),
    field("t:References", mail.references),
  );
}
