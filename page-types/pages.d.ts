// The types that all three pages use. They are global, so that a script needs no import that only the check would read.

/** What an element can hold. */
type Child = Node | string | number | false | null | undefined | Child[];

type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>;

type TagOf<Selector> = Selector extends `${infer Tag}.${string}` ? Tag : Selector;

/** The element that h makes of "a.button". */
type ElementOf<Selector> = HTMLElementTagNameMap[TagOf<Selector> & keyof HTMLElementTagNameMap];

type Refresh = () => Promise<void>;

/** The id is empty unless the view's pattern has :id. */
type Visit = { id: string; query: URLSearchParams; signal: AbortSignal };

type View = (visit: Visit) => Child | Promise<Child>;

type Choice<Value = string> = [value: Value, label: string];

type Column<Row> = [title: string, cell: (row: Row) => Child, look?: string];

/** As much of PortOne's browser SDK as the customer's page uses. */
interface PortOneSDK {
  requestPayment(request: Pay<"PaymentRequest">): Promise<{ code?: string; message?: string } | undefined>;
}

/** Not every browser has this, and TypeScript's library lacks it. */
interface BarcodeDetector {
  detect(picture: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

interface Window {
  BarcodeDetector?: new (options: { formats: string[] }) => BarcodeDetector;
  PortOne?: PortOneSDK;
}
