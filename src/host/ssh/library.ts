// The one file that imports the SSH library. It expects Node's globals as it loads, so this is loaded after them.
import * as ssh from "dev-tunnels-ssh";
import { SshProtocol } from "dev-tunnels-ssh/io/sshProtocol.js";
import { LIMITS } from "../limits.ts";

export { ssh };

// The library checks a packet's claimed length before it takes memory, but against a megabyte.
Object.assign(SshProtocol, { maxPacketLength: LIMITS.packetBytes });

/** Every list is named in full, so that no default of the library, and no "none" cipher, is ever offered. */
export function strictConfiguration(): ssh.SshSessionConfiguration {
  const configuration = new ssh.SshSessionConfiguration();
  const { keyExchange, publicKey, encryption, hmac } = ssh.SshAlgorithms;
  const only = <T>(list: T[], ...items: T[]): unknown => list.splice(0, Infinity, ...items);
  only(configuration.keyExchangeAlgorithms, keyExchange.ecdhNistp256Sha256);
  only(configuration.publicKeyAlgorithms, publicKey.ecdsaSha2Nistp256);
  only(configuration.encryptionAlgorithms, encryption.aes256Gcm, encryption.aes256Ctr);
  only(configuration.hmacAlgorithms, hmac.hmacSha256Etm, hmac.hmacSha256);
  only<string>(configuration.authenticationMethods, "none");
  only(configuration.protocolExtensions);
  return configuration;
}

/** RFC 4254, 6.2, 6.4 and 6.7. The library hands these requests over unparsed. */
export class TerminalRequest extends ssh.ChannelRequestMessage {
  /** `TERM`, or the name and the value of a variable. */
  texts: string[] = [];
  size = { width: 0, height: 0 };

  protected override onRead(reader: ssh.SshDataReader): void {
    super.onRead(reader);
    const count = this.requestType === "env" ? 2 : this.requestType === "pty-req" ? 1 : 0;
    this.texts = Array.from({ length: count }, () => reader.readString("utf8"));
    if (this.requestType !== "env") this.size = { width: reader.readUInt32(), height: reader.readUInt32() };
  }
}
