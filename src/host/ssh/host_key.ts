import { Buffer } from "node:buffer";
import { fileError } from "../../files/problems.ts";
import type { Storage } from "../../files/storage.ts";
import { readSecret, writeSecret } from "../secrets.ts";
import { ssh } from "./library.ts";

export interface HostKey {
  readonly pair: ssh.KeyPair;
  /** As `ssh` shows it. */
  readonly fingerprint: string;
}

const PARTS = ["x", "y", "d"] as const;

/** The key by which guests know this host again. It is made the first time. */
export async function hostKeyOf(storage: Storage): Promise<HostKey> {
  const path = storage.path("hosting", "host-key");
  const pair = storage.exists(path) ? await readKey(storage, path) : await makeKey(storage, path);
  const digest = await crypto.subtle.digest("SHA-256", Uint8Array.from(await pair.getPublicKeyBytes() ?? []));
  return { pair, fingerprint: `SHA256:${Buffer.from(digest).toString("base64").replace(/=+$/, "")}` };
}

async function makeKey(storage: Storage, path: string): Promise<ssh.KeyPair> {
  const pair = await ssh.SshAlgorithms.publicKey.ecdsaSha2Nistp256!.generateKeyPair();
  const key = await pair.exportParameters() as ssh.ECParameters;
  const hex = PARTS.map((part) => [part, key[part]?.toBytes({ unsigned: true, length: 32 }).toString("hex")]);
  writeSecret(storage, path, Object.fromEntries(hex));
  return pair;
}

async function readKey(storage: Storage, path: string): Promise<ssh.KeyPair> {
  const pair = ssh.SshAlgorithms.publicKey.ecdsaSha2Nistp256!.createKeyPair();
  try {
    const hex = readSecret(storage, path) as Record<string, string>;
    const [x, y, d] = PARTS.map((part) => ssh.BigInt.fromBytes(Buffer.from(hex[part], "hex"), { unsigned: true }));
    const parameters: ssh.ECParameters = { curve: { name: "nistp256" }, x, y, d };
    await pair.importParameters(parameters);
    return pair;
  } catch {
    throw fileError(path, "is no host key. Remove it to get a new one; each guest's ssh will then warn of the change.");
  }
}
