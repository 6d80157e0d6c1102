// What a folder is for. Without SPECIAL-USE a server does not say, and the name is all there is.

import type { Role } from "./port.ts";

const NAMES: [Role, string][] = [
  [
    "junk",
    `junk, junk (thresher), junk mail, junk email, junk e-mail, junk-e-mail, spam, spam mail, spam e-mail, bulk mail,
     spamverdacht, unerwünscht, courrier indésirable, indésirables, pourriel, pourriels, correo no deseado, no deseado,
     correo basura, posta indesiderata, indesiderata, lixo eletrônico, lixo eletrónico, lixo electrónico,
     ongewenste e-mail, ongewenst, wiadomości-śmieci, niechciane, спам, нежелательная почта, skräppost, uønsket e-post,
     uønsket mail, roskaposti, nevyžádaná pošta, levélszemét, 迷惑メール, 垃圾邮件, 垃圾郵件, 스팸, 스팸편지함, 정크 메일`,
  ],
  [
    "trash",
    `trash, bin, deleted, deleted items, deleted messages, papierkorb, gelöscht, gelöschte elemente, gelöschte objekte,
     corbeille, éléments supprimés, papelera, elementos eliminados, cestino, posta eliminata, lixeira, lixo,
     itens excluídos, itens eliminados, prullenbak, verwijderde items, kosz, elementy usunięte, корзина, удаленные,
     удалённые, papperskorg, papperskorgen, papirkurv, roskakori, koš, kuka, ごみ箱, ゴミ箱, 削除済みアイテム, 已删除, 已删除邮件,
     废件箱, 垃圾桶, 휴지통, 지운 편지함`,
  ],
  [
    "sent",
    `sent, sent items, sent messages, sent mail, gesendet, gesendete elemente, gesendete objekte, envoyés,
     éléments envoyés, enviados, enviadas, elementos enviados, itens enviados, posta inviata, inviata, verzonden,
     verzonden items, wysłane, elementy wysłane, отправленные, 送信済み, 送信済みアイテム, 已发送, 已发送邮件, 寄件備份, 보낸 편지함`,
  ],
  [
    "archives",
    "archive, archives, archiv, archivo, archivio, arquivo, archief, archiwum, архив, アーカイブ, 归档",
  ],
  [
    "other",
    "drafts, entwürfe, brouillons, borradores, bozze, rascunhos, concepten, robocze, черновики, 下書き, 草稿, 草稿箱",
  ],
];
const ROLE_OF_NAME = new Map(
  NAMES.flatMap(([role, names]) => names.split(/,\s+/).map((name) => [name, role])),
);
const SPECIAL_ROLES = ["junk", "trash", "inbox", "sent", "archives"] as const;
/** Some servers keep every folder under the Inbox, and Gmail its own under one of these. */
const TOP_LEVEL = /^(?:\/inbox|\/\[(?:gmail|google mail)\])?\/[^/]+$/i;

export interface Described {
  path: string;
  name: string;
  specialUse?: readonly string[] | undefined;
  isVirtual?: boolean | undefined;
}

/** A subfolder is what its parent is, but for those of the Inbox, which hold filed mail. */
export function roleOf(
  { path, name, specialUse = [], isVirtual }: Described,
  parent: Role | undefined,
): Role {
  if (isVirtual) return "other";
  if (specialUse.length > 0) return SPECIAL_ROLES.find((role) => specialUse.includes(role)) ?? "other";
  const named = TOP_LEVEL.test(path) && ROLE_OF_NAME.get(name.normalize().toLowerCase());
  return named || (parent === undefined || parent === "inbox" ? "ordinary" : parent);
}
