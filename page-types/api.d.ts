// Gives a call the types that the OpenAPI documents have for its method and path.
import type * as main from "./generated/main-backend.js";
import type * as payment from "./generated/payment-backend.js";

type Method = "get" | "put" | "post" | "delete";

type Below<Paths, Base extends string> = { [Path in keyof Paths as Path extends `${Base}${infer Rest}` ? Rest : never]: Paths[Path] };

type SegmentFits<Given, Wanted> = Wanted extends `{${string}}${infer Ending}`
  ? Given extends `${string}${Ending}`
    ? true
    : false
  : Given extends Wanted
    ? true
    : false;

// Segment by segment, or else /orders/{id} would also stand for /orders/{id}/anything.
type Fits<Path, Pattern> = Pattern extends `${infer Wanted}/${infer PatternRest}`
  ? Path extends `${infer Given}/${infer PathRest}`
    ? SegmentFits<Given, Wanted> extends true
      ? Fits<PathRest, PatternRest>
      : false
    : false
  : Path extends `${string}/${string}`
    ? false
    : SegmentFits<Path, Pattern>;

type OperationOf<Route, M extends Method> = Route extends Record<M, infer Found> ? Found : never;

type Operation<Routes, M extends Method, Path> = Path extends string
  ? { [Pattern in keyof Routes]: Fits<Path, Pattern> extends true ? OperationOf<Routes[Pattern], M> : never }[keyof Routes]
  : never;

type Unrouted<Routes, M extends Method, Path> = Path extends string ? ([Operation<Routes, M, Path>] extends [never] ? Path : never) : never;

type Known<Routes, M extends Method, Path> = [Unrouted<Routes, M, Path>] extends [never] ? Path : "a path in the OpenAPI document";

type JSONOf<Response> = Response extends { content: { "application/json": infer Content } } ? Content : null;

type Answer<Op> = Op extends { responses: infer Responses } ? JSONOf<Responses[keyof Responses & (200 | 201 | 202 | 204)]> : never;

type ItemOf<List> = List extends Page<infer Item> ? Item : never;

type QueryOf<Op> = Op extends { parameters: { query?: infer Names } } ? { [Name in keyof NonNullable<Names>]?: unknown } : never;

type BodyOf<Op> = Op extends { requestBody?: { content: infer Content } }
  ? Content extends { "application/json": infer Fields }
    ? Draft<Fields>
    : Content extends { "image/*": unknown } | { "application/octet-stream": unknown }
      ? Blob
      : never
  : never;

declare global {
  /** A schema of main-backend's. */
  type Api<Name extends keyof main.components["schemas"]> = NonNullable<main.components["schemas"][Name]>;

  /** A schema of payment-backend's. */
  type Pay<Name extends keyof payment.components["schemas"]> = NonNullable<payment.components["schemas"][Name]>;

  /** A request's body. Only its names are checked, since a form sends what was typed and the API judges that. */
  type Draft<T> = T extends (infer Item)[] ? Draft<Item>[] : T extends object ? { [Name in keyof T]?: Draft<NonNullable<T[Name]>> | null } : unknown;

  type Page<Item> = { items: Item[] } & Omit<Api<"ListString">, "items"> & Partial<Pick<Api<"OrderPageOrder">, "history_unavailable">>;

  type MainRoutes = Below<main.paths, "/api/v1">;
  type PaymentRoutes = Below<payment.paths, "/api/v1">;
  type MainOpsRoutes = Below<main.paths, "/api/ops">;
  type PaymentOpsRoutes = Below<payment.paths, "/api/ops">;

  type Get<Routes> = <Path extends string>(
    path: Known<Routes, "get", Path>,
    query?: QueryOf<Operation<Routes, "get", Path>>,
    patienceMS?: number,
  ) => Promise<Answer<Operation<Routes, "get", Path>>>;

  type GetFile<Routes> = <Path extends string>(path: Known<Routes, "get", Path>, query?: QueryOf<Operation<Routes, "get", Path>>) => Promise<Blob>;

  type Write<Routes, M extends Method> = <Path extends string>(
    path: Known<Routes, M, Path>,
    body?: BodyOf<Operation<Routes, M, Path>>,
    idempotencyKeyOrETag?: M extends "post" | "put" ? string : never,
  ) => Promise<Answer<Operation<Routes, M, Path>>>;

  interface Service<Routes> {
    get: Get<Routes>;
    put: Write<Routes, "put">;
    post: Write<Routes, "post">;
    delete: Write<Routes, "delete">;
    file: GetFile<Routes>;
    all<Path extends string>(
      path: Known<Routes, "get", Path>,
      query?: QueryOf<Operation<Routes, "get", Path>>,
    ): Promise<ItemOf<Answer<Operation<Routes, "get", Path>>>[]>;
  }

  type Health = Answer<main.paths["/health"]["get"] | payment.paths["/health"]["get"]>;

  interface OpsService<Routes> {
    name: string;
    health(): Promise<Health>;
    file: GetFile<Routes>;
    get: Get<Routes>;
    put: Write<Routes, "put">;
    post<Path extends string>(
      path: Known<Routes, "post", Path>,
      body?: BodyOf<Operation<Routes, "post", Path>>,
      idempotencyKey?: string,
      query?: QueryOf<Operation<Routes, "post", Path>>,
    ): Promise<Answer<Operation<Routes, "post", Path>>>;
    postIfMatch: Write<Routes, "post">;
    delete: Write<Routes, "delete">;
  }

  /** Has only the routes that both services have. */
  type EitherOpsService = OpsService<{ [Path in keyof MainOpsRoutes & keyof PaymentOpsRoutes]: MainOpsRoutes[Path] | PaymentOpsRoutes[Path] }>;
}
