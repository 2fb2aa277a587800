export const EVERY_ADDRESS = "0.0.0.0";

let ownAddress: string | undefined;

/** What a guest types to reach a host who listens on an address. */
export function reachedAs(address: string): string {
  return address === EVERY_ADDRESS || address === "::" ? ownAddress ??= addressOnNetwork() : address;
}

function addressOnNetwork(): string {
  const mayAsk = Deno.permissions.querySync({ name: "sys", kind: "networkInterfaces" }).state === "granted";
  const found = mayAsk ? Deno.networkInterfaces() : [];
  return found.find(({ family, address }) => family === "IPv4" && !address.startsWith("127."))?.address ??
    "YOUR-ADDRESS";
}
