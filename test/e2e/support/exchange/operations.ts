import { element, field, folderXml, idElement, messageXml, NOT_FOUND } from "./soap.ts";

const folderIds = (request) =>
  request.all("FolderId", "DistinguishedFolderId").map(({ attributes }) => attributes.Id);
const folderResult = (id) => element("m:Folders", element("t:Folder", idElement("t:FolderId", id)));
const itemResult = ({ id }) => element("m:Items", element("t:Message", idElement("t:ItemId", id)));

/** Each takes the user's mailbox and the request, and gives one result for each folder or item named. */
export const OPERATIONS = {
  GetFolder: (mailbox, request) =>
    folderIds(request).map((id) => element("m:Folders", folderXml(mailbox.folders.get(id)))),

  CreateFolder: (mailbox, request) => [
    folderResult(mailbox.createFolder(folderIds(request)[0], request.textOf("DisplayName"))),
  ],

  UpdateFolder: (mailbox, request) => [
    folderResult(mailbox.changeFolder(folderIds(request)[0], { name: request.textOf("DisplayName") })),
  ],

  MoveFolder(mailbox, request) {
    const [parentId, ...ids] = folderIds(request);
    return ids.map((id) => folderResult(mailbox.changeFolder(id, { parentId })));
  },

  DeleteFolder: (mailbox, request) => forEachFolder(request, (id) => mailbox.deleteFolder(id)),

  EmptyFolder: (mailbox, request) =>
    forEachFolder(request, (id) => {
      for (const item of mailbox.itemsIn(id)) mailbox.delete(item);
    }),

  MarkAllItemsAsRead: (mailbox, request) =>
    forEachFolder(request, (id) => {
      for (const item of mailbox.itemsIn(id))
        setFlag(mailbox, item, "\\Seen", request.textOf("ReadFlag") === "true");
    }),

  SyncFolderHierarchy(mailbox, request) {
    const describe = ({ kind, id }) =>
      element(
        `t:${kind}`,
        kind === "Delete" ? idElement("t:FolderId", id) : folderXml(mailbox.folders.get(id)),
      );
    return [syncResult(mailbox.folderJournal, request, "m:IncludesLastFolderInRange", describe)];
  },

  SyncFolderItems(mailbox, request) {
    const journal = mailbox.itemJournal.filter(({ folderId }) => folderId === folderIds(request)[0]);
    const describe = ({ kind, id }) => {
      if (kind === "Delete") return element("t:Delete", idElement("t:ItemId", id));
      const item = mailbox.items.get(id);
      if (kind !== "ReadFlagChange") return element(`t:${kind}`, messageXml(item));
      return element(
        "t:ReadFlagChange",
        idElement("t:ItemId", id),
        field("t:IsRead", item.flags.has("\\Seen")),
      );
    };
    return [syncResult(journal, request, "m:IncludesLastItemInRange", describe)];
  },

  GetItem(mailbox, request) {
    const withContent = request.textOf("IncludeMimeContent") === "true";
    return mapItems(mailbox, request, (item) => element("m:Items", messageXml(item, withContent)));
  },

  async CreateItem(mailbox, request) {
    const raw = Buffer.from(request.textOf("MimeContent"), "base64");
    const flags = request.textOf("IsRead") === "true" ? ["\\Seen"] : [];
    return [itemResult(await mailbox.add(folderIds(request)[0], raw, flags))];
  },

  UpdateItem: (mailbox, request) =>
    request.all("ItemChange").flatMap((change) =>
      mapItems(mailbox, change, (item) => {
        const [isRead, flagStatus] = [change.textOf("IsRead"), change.textOf("FlagStatus")];
        if (isRead) setFlag(mailbox, item, "\\Seen", isRead === "true");
        if (flagStatus) setFlag(mailbox, item, "\\Flagged", flagStatus === "Flagged");
        return itemResult(item) + element("m:ConflictResults", field("t:Count", 0));
      }),
    ),

  MoveItem: (mailbox, request) =>
    mapItems(mailbox, request, (item) => itemResult(mailbox.move(item, folderIds(request)[0]))),

  CopyItem: (mailbox, request) =>
    mapItems(mailbox, request, (item) => itemResult(mailbox.copy(item, folderIds(request)[0]))),

  DeleteItem: (mailbox, request) =>
    mapItems(mailbox, request, (item) => {
      mailbox.delete(item);
      return "";
    }),

  MarkAsJunk(mailbox, request) {
    const { IsJunk, MoveItem } = request.attributes;
    const destination = IsJunk === "true" ? "junkemail" : "inbox";
    return mapItems(mailbox, request, (item) =>
      MoveItem === "true" ? idElement("m:MovedItemId", mailbox.move(item, destination).id) : "",
    );
  },
};

function setFlag(mailbox, item, flag, isSet) {
  mailbox.setFlags(item, isSet ? { add: [flag] } : { remove: [flag] });
}

function forEachFolder(request, change) {
  return folderIds(request).map((id) => {
    change(id);
    return "";
  });
}

function mapItems(mailbox, request, resultOf) {
  return request
    .all("ItemId")
    .map(({ attributes }) =>
      mailbox.items.has(attributes.Id) ? resultOf(mailbox.items.get(attributes.Id)) : NOT_FOUND,
    );
}

/** The sync state is a position in the journal. */
function syncResult(journal, request, isLastName, describe) {
  const since = Number(request.textOf("SyncState") || 0);
  // A client may know of an item from its own move, so only a first sync leaves out what came and went.
  const changes = netChanges(journal.slice(since)).filter(({ kind }) => since > 0 || kind !== "Delete");
  return (
    field("m:SyncState", journal.length) +
    field(isLastName, true) +
    element("m:Changes", changes.map(describe))
  );
}

const WEAKEST_FIRST = ["ReadFlagChange", "Update", "Create", "Delete"];

/** One change for each id. */
function netChanges(entries) {
  const changes = new Map();
  for (const entry of entries) {
    if (WEAKEST_FIRST.indexOf(entry.kind) > WEAKEST_FIRST.indexOf(changes.get(entry.id)?.kind))
      changes.set(entry.id, entry);
  }
  return [...changes.values()];
}
