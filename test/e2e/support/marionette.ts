import { connectTo } from "./net.ts";

/** Thunderbird's remote control: length-prefixed JSON over TCP. */
export class Marionette {
  #pending = new Map();
  #nextId = 1;
  #buffer = Buffer.alloc(0);

  static async connect(port) {
    const client = new Marionette(await connectTo(port));
    await new Promise((resolve, reject) => client.#pending.set("greeting", { resolve, reject }));
    await client.send("WebDriver:NewSession", {});
    await client.send("Marionette:SetContext", { value: "chrome" });
    await client.send("WebDriver:SetTimeouts", { script: 600_000 });
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on("data", (data) => this.#receive(data));
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      for (const { reject } of this.#pending.values()) reject(new Error("Thunderbird has gone"));
    });
  }

  send(command, parameters) {
    if (this.socket.destroyed) return Promise.reject(new Error("Thunderbird has gone"));
    const id = this.#nextId++;
    const packet = JSON.stringify([0, id, command, parameters]);
    this.socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  #receive(data) {
    this.#buffer = Buffer.concat([this.#buffer, data]);
    for (let colon = this.#buffer.indexOf(":"); colon > 0; colon = this.#buffer.indexOf(":")) {
      const end = colon + 1 + Number(this.#buffer.subarray(0, colon));
      if (this.#buffer.length < end) return;
      const packet = JSON.parse(this.#buffer.subarray(colon + 1, end));
      this.#buffer = this.#buffer.subarray(end);
      const [, id, error, result] = Array.isArray(packet) ? packet : [1, "greeting"];
      const { resolve, reject } = this.#pending.get(id);
      this.#pending.delete(id);
      if (error) reject(new Error(error.message));
      else resolve(result);
    }
  }
}
