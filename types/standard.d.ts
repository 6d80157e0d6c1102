// All that the pure folders may use of their host: what Thunderbird's pages, its workers and Node have alike.

declare function atob(text: string): string;
declare function btoa(binary: string): string;

declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>;
  encodeInto(text: string, bytes: Uint8Array): { written: number };
}

declare class TextDecoder {
  constructor(charset?: string, options?: { ignoreBOM: boolean });
  decode(bytes: Uint8Array): string;
}

declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array);
  }
  class Instance {
    constructor(module: Module, imports: object);
    exports: unknown;
  }
  interface Memory {
    buffer: ArrayBuffer;
    grow(pages: number): number;
  }
}

declare class URL {
  constructor(address: string);
  static canParse(address: string): boolean;
  static parse(address: string): URL | null;
  hash: string;
  host: string;
  hostname: string;
  href: string;
  origin: string;
  password: string;
  pathname: string;
  protocol: string;
  search: string;
  username: string;
}

declare const crypto: { subtle: { digest(algorithm: string, data: Uint8Array): Promise<ArrayBuffer> } };

declare class URLSearchParams {
  constructor(query: string);
  get(name: string): string | null;
}
