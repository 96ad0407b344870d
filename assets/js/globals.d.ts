// The libraries that arrive as script tags, and the shapes that Python sends.
// Python is the authority: see model/document.py, components/ui/frame.py and components/plots/marks.py.

declare const dash_component_api: { getLayout(id: string): { props: Record<string, any> } };
declare const dash_clientside: { set_props(id: string, props: object): void };
declare const Plotly: {
  react(graph: HTMLElement, data: object[], layout: object, config: object): Promise<void>;
  purge(graph: HTMLElement): void;
  toImage(figure: object, options: object): Promise<string>;
};

interface Navigator {
  /** Only in Chrome and Edge, at a secure address. */
  keyboard?: { lock(keys: string[]): Promise<void>; unlock(): void };
}

type Span = [number, number];
type XY = { x: number; y: number };
type Scale = "log" | "log10" | "sqrt" | "z";
type Where =
  | { column: string; levels: string[] }
  | { column: string; low: number | null; high: number | null }
  | string
  | null;
/** `where` is the filter under which a point was added, and `levels` its place in any category. */
type Point = XY & { row: number; where?: Where; levels?: Record<string, string> };

interface Model {
  x: string;
  y: string;
  x_scale: Scale | null;
  y_scale: Scale | null;
  degree: number;
  hold: string[];
  by: string | null;
  category: string[];
  new: string[];
  where: Where;
  se: "classical" | "hc1" | "hc3";
  predict: number | string | null;
  at: Record<string, number | string | null>;
}

interface Pair {
  x: string;
  y: string;
  placed: Point[];
  deleted: number[];
  left_out: number[];
  flagged: { where: Where; rows: number[] }[];
  outlier: Point | null;
  x_axis: Span | null;
  y_axis: Span | null;
  x_axis_on: Scale | "levels" | null;
  y_axis_on: Scale | "levels" | null;
}

interface Source {
  kind: "blank" | "gallery" | "file";
  name: string;
  hash: string;
  options: Record<string, unknown>;
  resolved: Record<string, unknown> | null;
  reading: string;
  rows: number;
  agreed: string[];
}

interface Doc {
  version: number;
  source: Source;
  model: Model;
  pair: Pair;
  shelf: Pair[];
  set_aside: (Pair & { where: Where })[];
  group: string | null;
  explore: Record<string, any>;
  matrix: Record<string, any>;
  lessons: Record<string, any>;
}

/** See model/worksheet.py. */
interface View {
  page: string;
  document: Doc;
}

interface Pin {
  id: string;
  heading: string;
  question: string;
  view: View;
  answer: string;
  kept: View | null;
  draft: View | null;
  withdrawn: boolean;
}

interface Sheet {
  id: string;
  title: string;
  student: string;
  pins: Pin[];
}

interface Launch {
  token: string;
  files: string[];
  /** The model's names, if the app opens on the first file. */
  opens: Record<string, string | string[]> | null;
  address_names: string[];
  max_bytes: number;
  largest: number;
  worksheet_limits: Record<
    | "pins"
    | "heading"
    | "question"
    | "answer"
    | "asked_bytes"
    | "answered_bytes"
    | "line_bytes"
    | "data_bytes",
    number
  >;
  fresh: Fresh;
  later_scripts: string[];
  /** Where Plotly's script is. */
  plotly: string;
  /** Only on the static site. */
  site?: Site;
}

/** How things stand before the user changes any. See app/saving/fresh.py. */
interface Fresh {
  document: Doc;
  data: Record<string, { title: string; opens: Partial<Doc> }>;
  lessons: Record<string, { title: string; staged: object[][] }>;
}

interface Marker {
  color: string;
  size: number;
  symbol?: string;
  opacity?: number | number[];
  line?: { color: string; width: number };
}

interface Trace {
  uid?: string;
  mode: string;
  /** A null breaks a line. */
  x: number[];
  y: number[];
  /** Each mark's permanent row number. */
  customdata?: number[];
  opacity?: number;
  marker?: Marker;
  line?: { color: string; width: number; dash?: string };
  fill?: string;
  fillcolor?: string;
  text?: string[];
  textposition?: string;
  textfont?: { color: string; size: number; weight: number };
  meta?: {
    pin?: boolean;
    swing?: boolean;
    slides?: boolean;
    handle?: { x?: string; y?: string };
    levels?: Point["levels"];
  };
}

interface AxisMapping {
  /** What the places along the axis are. */
  on: Scale | "levels" | null;
  /** The model's, which differs on the original axes. */
  scale: Scale | null;
  mean: number;
  sd: number;
  levels: string[];
  stored: number[];
}

/** A scatter's `layout.meta.mapping`. Adjusted heights stand for no value of y. */
type Mapping = { x: AxisMapping; y: AxisMapping; adjusted: boolean };

interface Figure {
  data: Trace[];
  layout: Record<string, any>;
}

interface TextTable {
  header: string[];
  rows: string[][];
}

interface Frame {
  plots: Record<string, Figure>;
  stats: Record<string, [number | null, string]>;
  text: Record<string, string>;
  tables: Record<string, TextTable>;
  inputs: Record<string, string>;
  shares: Record<string, number>;
  flags: string[];
  panels: Record<string, object>;
  facts: Record<string, any>;
}

/** What goes with a request. One with a body is a question for Python; any other asks for a file. */
interface Parcel {
  body?: string | Blob;
  signal?: AbortSignal;
}

/** A whole answer. Its body is text, except for a file that was found. */
interface Reply {
  status: number;
  body: any;
}

type Carrier = (path: string, parcel: Parcel) => Promise<Reply>;
