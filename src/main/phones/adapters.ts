import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { reject } from '#rules/core/rejection';

export const LOOPBACK = '127.0.0.1';

export interface Adapter {
  name: string;
  address: string;
  /** No other device can reach it. */
  isLocal: boolean;
}

/** This computer's IPv4 addresses, with those of home networks first. */
export function adapters(): Adapter[] {
  const rank = ({ address, isLocal }: Adapter): number =>
    address.startsWith('192.168.') ? 0 : /^(10|172)\./.test(address) ? 1 : isLocal ? 2 : 3;
  return Object.entries(networkInterfaces())
    .flatMap(([name, found = []]) =>
      found.flatMap(({ family, address, internal }) =>
        family === 'IPv4' ? { name, address, isLocal: internal } : [],
      ),
    )
    .toSorted((a, b) => rank(a) - rank(b));
}

/** One address of this computer, never all of them. */
export function ownAddress(typed: string): string {
  const address = typed === 'localhost' ? LOOPBACK : typed.replace(/^\[(.*)\]$/, '$1');
  const own = Object.values(networkInterfaces()).flatMap((found = []) => found.map((each) => each.address));
  const isLoopback = isIP(address) === 4 && address.startsWith('127.');
  return isLoopback || own.includes(address)
    ? address
    : reject('error.phones.address', { address: typed, options: adapters().map((each) => each.address) });
}
