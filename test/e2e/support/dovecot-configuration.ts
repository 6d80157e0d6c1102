import { execFileSync } from "node:child_process";
import { userInfo } from "node:os";
import { PASSWORD } from "./mail-server.ts";

const WITHOUT_MOVE =
  "IMAP4rev1 SASL-IR LITERAL+ ID ENABLE IDLE NAMESPACE UIDPLUS CHILDREN LIST-EXTENDED SPECIAL-USE";

export function configuration({ directory, imapPort, popPort }, { folders, specialUse, prefix, move }) {
  // Dovecot refuses to keep mail as root, and as anyone else it cannot change user.
  const isRoot = userInfo().uid === 0;
  const user = isRoot ? "nobody" : userInfo().username;
  const group = execFileSync("id", ["-gn", user], { encoding: "utf8" }).trim();
  const ownUser = `default_internal_user = ${user}\ndefault_login_user = ${user}\ndefault_internal_group = ${group}`;
  const mailbox = ([use, name]) =>
    `mailbox "${name}" {\n ${specialUse ? `special_use = \\${use}` : ""}\n auto = subscribe\n}`;
  return `
base_dir = ${directory}/run
state_dir = ${directory}/state
log_path = ${directory}/log
${isRoot ? "" : ownUser}
listen = 127.0.0.1
protocols = imap pop3
${move ? "" : `imap_capability = ${WITHOUT_MOVE}`}
ssl = no
disable_plaintext_auth = no
first_valid_uid = 1
mail_fsync = never
mail_max_userip_connections = 100
mail_location = maildir:${directory}/mail/%u
passdb {
  driver = static
  args = password=${PASSWORD}
}
userdb {
  driver = static
  args = uid=${user} gid=${group} home=${directory}/mail/%u
}
namespace inbox {
  inbox = yes
  prefix = ${prefix}
  separator = ${prefix ? "." : "/"}
  ${Object.entries(folders).map(mailbox).join("\n")}
}
service anvil {
  chroot =
}
${login("imap", imapPort)}
${login("pop3", popPort)}
`;
}

function login(protocol, port) {
  return `service ${protocol}-login {\n chroot =\n inet_listener ${protocol} {\n port = ${port}\n }\n}`;
}
