/** A character's kind and shape, from `codes.ts`. Only JavaScript has Unicode's tables. */
export declare function describe(point: i32): i32;
