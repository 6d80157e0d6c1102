// The library's main entry brings 700 kB of CSS grammar, which parsing does not need.

declare module "css-tree/parser" {
  export { parse as default } from "css-tree";
}

declare module "css-tree/utils" {
  export { ident } from "css-tree";
}
