import {
  MutationCache,
  QueryCache,
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type * as z from 'zod';
import {
  ApiError,
  buildUrl,
  createClient,
  type ApiClient,
  type RequestOptions,
} from '../../api/contract/client.js';
import {
  CSRF_HEADER,
  getSession,
  type Session,
  type SessionState,
} from '../../api/contract/console.js';
import type { Endpoint } from '../../api/contract/endpoint.js';

export type EndpointResponse<E extends Endpoint> = z.output<E['response']>;

/**
 * `live` applies while a query's `isLive` returns true, else `idle`. React Query pauses polling in
 * a hidden tab.
 */
const POLL_INTERVAL_MS = { live: 600, idle: 4000 };

const SESSION_QUERY_KEY = [getSession.path];

function refreshSessionIfUnauthorized(error: Error): void {
  if (error instanceof ApiError && error.status === 401)
    void queryClient.invalidateQueries({ queryKey: SESSION_QUERY_KEY });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: refreshSessionIfUnauthorized }),
  mutationCache: new MutationCache({ onError: refreshSessionIfUnauthorized }),
  defaultOptions: {
    // Fail while offline. The default mode would queue the mutation and run it unexpectedly on
    // reconnect.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      retry: (failureCount, error) =>
        failureCount < 1 && !(error instanceof ApiError && error.status < 500),
    },
  },
});

export const callApi: ApiClient = (endpoint, request) => {
  const csrfToken =
    queryClient.getQueryData<SessionState>(SESSION_QUERY_KEY)?.session?.csrf_token ?? 'none';
  return createClient(location.origin, { [CSRF_HEADER]: csrfToken })(endpoint, request);
};

export const buildDownloadUrl = ({ path }: Endpoint, id: string): string =>
  buildUrl(location.origin, path, { id }).href;

export function useSessionState(): UseQueryResult<SessionState> {
  return useQuery({ queryKey: SESSION_QUERY_KEY, queryFn: () => callApi(getSession) });
}

export const useSession = (): Session | undefined => useSessionState().data?.session ?? undefined;

/** Polls `endpoint`, at the shorter interval while `isLive` returns true for the last response. */
export function useApiQuery<E extends Endpoint>(
  endpoint: E,
  request: RequestOptions<E> = {},
  isLive?: (response: EndpointResponse<E>) => boolean,
): UseQueryResult<EndpointResponse<E>> {
  return useQuery({
    queryKey: [endpoint.path, request],
    queryFn: () => callApi(endpoint, request),
    refetchInterval: ({ state: { data } }) =>
      data !== undefined && isLive?.(data) ? POLL_INTERVAL_MS.live : POLL_INTERVAL_MS.idle,
  });
}

interface ListPage<Item> {
  data: Item[];
  next_cursor: string | null;
}
type ListEndpoint = Endpoint & { response: z.ZodType<ListPage<unknown>> };

export interface PagedList<Item> {
  data: Item[] | undefined;
  error: Error | null;
  refetch(this: void): unknown;
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage(): unknown;
}

export function usePagedList<E extends ListEndpoint>(
  endpoint: E,
  request: RequestOptions<E> = {},
): PagedList<EndpointResponse<E>['data'][number]> {
  return useInfiniteQuery({
    queryKey: [endpoint.path, request, 'pages'],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam: after }): Promise<ListPage<unknown>> =>
      callApi(endpoint, {
        ...request,
        query: { ...(request.query as object), after },
      } as RequestOptions<E>),
    getNextPageParam: ({ next_cursor }) => next_cursor,
    select: ({ pages }) => pages.flatMap(({ data }) => data),
    // A refetch requests every loaded page, so polling stops when more than 2 pages are loaded.
    refetchInterval: ({ state }) => (state.data?.pages.length ?? 0) <= 2 && POLL_INTERVAL_MS.idle,
  });
}

export type ApiMutation<Input = void, Output = unknown> = UseMutationResult<Output, Error, Input>;

/**
 * Invalidates all queries on success or failure, and stays pending until the active ones have
 * refetched.
 */
export function useApiMutation<Input = void, Output = unknown>(
  mutationFn: (input: Input) => Promise<Output>,
): ApiMutation<Input, Output> {
  return useMutation({ mutationFn, onSettled: () => queryClient.invalidateQueries() });
}
