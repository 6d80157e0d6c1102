interface About {
  /** The address of the known sender who may be impersonated. */
  usual: string;
}

/** A sign that a message is not from whom it seems. Every string in it comes from mail: show it only as text. */
export type Warning =
  /** The sender's own site disowns the message. */
  | (About & { kind: "failedChecks" })
  /** Nothing vouches for it, though the sender's site always has. */
  | (About & { kind: "unvouched" })
  /** A known sender's `name` stands before a foreign `address`. */
  | (About & { kind: "borrowedName"; name: string; address: string })
  /** The domain of `address` is made to look like the usual one. */
  | (About & { kind: "lookAlike"; address: string })
  /** A link's text shows a known site, and it leads to another. */
  | (About & { kind: "misleadingLink"; shown: string; target: string })
  /** An answer would go to a stranger's `address`. */
  | (About & { kind: "foreignReplyTo"; address: string });
