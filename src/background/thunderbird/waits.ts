// Every wait for Thunderbird, in milliseconds. It seldom says when something is over, so most are bounds.

export const WAITS = {
  /** A call to a server that has stopped answering never ends. */
  server: 60_000,
  /** A little over the time that Thunderbird itself waits for a connection. */
  connect: 22_000,
  /** By then Thunderbird queues further calls behind the first, even if the server has not answered yet. */
  connectionSetUp: 100,
  /** After announcing a folder's new mail, Thunderbird most likely has a connection to it for this long. */
  connectionKept: 5000,
  /** For marks to reach the server. */
  marks: { first: 250, firstIfConnected: 130, each: 10, most: 2000 },
  /** For the event of Thresher's own move, or its next batch, by the number of messages. */
  nextMove: { each: 30, most: 3000 },
  /** For the second try at a read that gave no bytes. */
  secondRead: 100,
  /** After a read has waited in vain, the account's reads fail at once for this long. */
  silentAccount: 5000,
  /** Asking which message a tab shows waits for it to load, and never ends if it is moved meanwhile. */
  displayed: 3000,
  /** A folder that is not made by then never will be. */
  createFolder: 10_000,

  /** The events of one gesture are no further apart than this. */
  sameGesture: 50,
  /** A change in a folder's count can come this long before the event that says why, if the folder is large. */
  countLeads: { small: 100, large: 1000 },
  /** The user's mark is followed by a change to read, or on Exchange by a move, which waits for the server. */
  markFollowed: { usual: 1000, exchange: 5000 },
  /** How long a clue to who acted is kept. */
  clue: 5000,
  /** The built-in filter marks and moves a folder's new mail within this time of its last mark. */
  builtInAtWork: 2000,
  /** It has reached new mail by then. */
  builtInReaches: 10_000,
  /** For what it marked or moved, and for what is stuck in a broken read. */
  longMemory: 600_000,
  /** Mail that has left a folder can be announced there this much later. */
  lateAnnouncement: 30_000,

  /** After the user's mark, Thunderbird may itself move the message. After their move, more of the gesture may come. */
  afterGesture: 400,
  /**
   * The user's move on IMAP shows stand-ins, which lose their marks and often cannot be read. Thunderbird tells the
   * server half a second later, and then syncs the folder.
   */
  standIns: { earliest: 700, latest: 6000 },
  /** A sync is taken to be over when the counts have stood still this long. */
  syncQuiet: 2000,
  poll: 250,
  /** Two computers get new mail in the same instant, and a server that is asked twice at once moves it twice. */
  stagger: { least: 1500, most: 3000 },
} as const;
