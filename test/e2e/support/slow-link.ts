import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { listen, sleep } from "./net.ts";

const PACKET_BYTES = 4096;

/** A loopback proxy that holds up a server's answers. Both of its settings can be changed while it runs. */
export class SlowLink {
  static async start(serverPort, { latencyMs = 0, bytesPerSecond = Number.POSITIVE_INFINITY }) {
    const link = Object.assign(new SlowLink(), { latencyMs, bytesPerSecond });
    const { port, close } = await listen(createServer((client) => link.#relay(client, serverPort)));
    return Object.assign(link, { port, stop: close });
  }

  #relay(client, serverPort) {
    const server = connect(serverPort, "127.0.0.1");
    client.pipe(server);
    client.on("close", () => server.destroy());
    pipeline(
      server,
      (chunks) => this.#delay(chunks),
      client,
      () => client.destroy(),
    );
  }

  async *#delay(chunks) {
    for await (const chunk of chunks) {
      await sleep(this.latencyMs);
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        if (Number.isFinite(this.bytesPerSecond)) await sleep((1000 * packet.length) / this.bytesPerSecond);
        yield packet;
      }
    }
  }
}
