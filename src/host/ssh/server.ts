import { Failure } from "../../base/failure.ts";
import { printable } from "../../base/words.ts";
import type { Storage } from "../../files/storage.ts";
import type { Admission, Listen, Listener } from "../channel.ts";
import { Allowance, type Limits } from "../limits.ts";
import { Connection } from "./connection.ts";
import { type HostKey, hostKeyOf } from "./host_key.ts";

export interface Server {
  readonly fingerprint: string;
  readonly listen: Listen;
}

export async function sshServer(storage: Storage, limits: Limits): Promise<Server> {
  const key = await hostKeyOf(storage);
  return { fingerprint: key.fingerprint, listen: (...call) => listen(key, limits, ...call) };
}

function listen(key: HostKey, limits: Limits, hostname: string, port: number, admission: Admission): Listener {
  const listener = openPort(hostname, port);
  const waiting = new Set<Connection>();
  const arrivals = new Allowance(limits.newConnectionsASecond, 2);
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 1000 / limits.newConnectionsASecond));
  let isClosed = false;
  const acceptAll = async (): Promise<void> => {
    while (!isClosed) {
      // The others wait in the kernel meanwhile, where they cost nothing.
      while (!arrivals.take(1)) await pause();
      const socket = await listener.accept().catch(() => undefined);
      if (!socket) continue;
      const [oldest] = waiting;
      if (waiting.size >= limits.waiting) oldest.drop(`More than ${limits.waiting} are logging in at once. Try again.`);
      const connection = new Connection(withoutDelay(socket), key, admission, limits);
      waiting.add(connection);
      connection.onSettled = () => waiting.delete(connection);
      connection.start();
    }
  };
  void acceptAll();
  return {
    port: listener.addr.port,
    close(): void {
      isClosed = true;
      listener.close();
      for (const connection of waiting) connection.drop();
    },
  };
}

function withoutDelay(socket: Deno.TcpConn): Deno.TcpConn {
  try {
    socket.setNoDelay(true);
    // Finds out that a guest's machine has gone without a word.
    socket.setKeepAlive(true);
  } catch {
    // It has been reset already, which its first read will tell.
  }
  return socket;
}

function openPort(hostname: string, port: number): Deno.TcpListener {
  try {
    return Deno.listen({ hostname, port });
  } catch (error) {
    const reasons: Record<string, string> = {
      AddrInUse: "another program has that port. --port gives another, and --port 0 a free one",
      AddrNotAvailable: "that is no address of this machine",
      PermissionDenied: "permission is denied",
      NotCapable: "Deno was not given --allow-net",
    };
    const { name, message } = error as Error;
    throw new Failure([printable(`Cannot listen on ${hostname}, port ${port}: ${reasons[name] ?? message}.`)]);
  }
}
