import { BlockList, isIP, type LookupFunction } from 'node:net';
import axios, { isAxiosError, type AxiosInstance, type AxiosRequestConfig } from 'axios';
import {
  RequestFilteringHttpAgent,
  RequestFilteringHttpsAgent,
  type RequestFilteringAgentOptions,
} from 'request-filtering-agent';

export interface GuardedHttpOptions {
  /** Private addresses or CIDR ranges that the operator lets owners reach. */
  allowedAddresses: string[];
  lookup?: LookupFunction;
}

export type GuardedHttp = AxiosInstance & {
  /** Whether a request to `url` would be blocked now. Resolves the hostname, but never connects. */
  isBlockedUrl(url: string): Promise<boolean>;
};

const MAX_RESPONSE_BYTES = 256 * 1024;
const LOOKUP_TIMEOUT_MS = 5000;

export const PRIVATE_DESTINATION_MESSAGE =
  'The URL leads to a private, loopback or link-local address. The operator can allow it by adding the address to RINGFENCE_ALLOWED_PRIVATE_ADDRESSES.';

type AddressFilter = NonNullable<RequestFilteringAgentOptions['filter']>;

class PrivateDestinationError extends Error {
  constructor(address: string) {
    super(`Address ${address} is not allowed: it is neither public nor in allowedAddresses.`);
  }
}

export const isPrivateDestinationError = (error: unknown): boolean =>
  isAxiosError(error) && error.cause instanceof PrivateDestinationError;

/** `entry` is an address or a CIDR range. */
function isAllowListMatch(address: string, entry: string): boolean {
  const [network = '', prefixLength] = entry.split('/');
  if (prefixLength === undefined) return address === entry;
  // `BlockList` alone would match an IPv4-mapped IPv6 address against an IPv4 range.
  if (isIP(address) !== isIP(network)) return false;
  const family = isIP(network) === 4 ? 'ipv4' : 'ipv6';
  const subnet = new BlockList();
  subnet.addSubnet(network, Number(prefixLength), family);
  return subnet.check(address, family);
}

/** The filter throws unless the address is public unicast or matches `allowedAddresses`. */
export function createAddressFilter(allowedAddresses: string[]): AddressFilter {
  return (_address, { raw, family, range }) => {
    // For an IPv4-mapped IPv6 address, `family` and `range` describe the embedded IPv4 address.
    const isPublic = range === 'unicast' && family === isIP(raw);
    if (isPublic || allowedAddresses.some((entry) => isAllowListMatch(raw, entry))) return true;
    throw new PrivateDestinationError(raw);
  };
}

function createAgents(
  filter: AddressFilter,
  lookup?: LookupFunction,
): Pick<AxiosRequestConfig, 'httpAgent' | 'httpsAgent'> {
  const options = {
    // `filter` replaces these built-in checks, whose errors have no class or code to identify them.
    allowPrivateIPAddress: true,
    allowMetaIPAddress: true,
    filter,
    keepAlive: true,
    ...(lookup && { lookup }),
  };
  return {
    httpAgent: new RequestFilteringHttpAgent(options),
    httpsAgent: new RequestFilteringHttpsAgent(options),
  };
}

/**
 * The client for every owner-supplied URL. It checks the address on the socket, after DNS, which
 * prevents DNS rebinding. Give each request a `signal`: unlike `timeout`, it also bounds a slow body.
 */
export function createGuardedHttp({ allowedAddresses, lookup }: GuardedHttpOptions): GuardedHttp {
  const checkAddress = createAddressFilter(allowedAddresses);
  const http = axios.create({
    ...createAgents(checkAddress, lookup),
    // A proxy would connect to the destination without the address check.
    proxy: false,
    maxRedirects: 0,
    maxContentLength: MAX_RESPONSE_BYTES,
  });
  const dryRunAgents = createAgents((address, context) => {
    checkAddress(address, context);
    return false;
  }, lookup);
  return Object.assign(http, {
    isBlockedUrl: (url: string) =>
      http
        .head(url, { ...dryRunAgents, signal: AbortSignal.timeout(LOOKUP_TIMEOUT_MS) })
        .then(() => false, isPrivateDestinationError),
  });
}
