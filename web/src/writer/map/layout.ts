// Where the map puts scenes and links. Boxes are known by position and are all one size, so that typing moves nothing.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import type { Adventure } from "../../wire.gen";
import { linksOf, linksOnward, ONWARD } from "../draft/links";
import { scenesOf } from "../draft/scenes";

export const BOX = { width: 176, height: 68 };

/** The time of a layout grows with the rows that its lines cross. Past this many, the longest are drawn direct. */
const MAX_ROWS_CROSSED = 250;
/** A direct line that runs back up the map, or down behind other boxes, bows out by this much. */
const BOW = 90;

export interface Edge {
  from: number;
  to: number;
  setback?: boolean;
}

/** All that the layout depends on. In a delve, the box after the last scene is the flip for the next room. */
export interface Shape {
  boxes: number;
  edges: Edge[];
  isDelve: boolean;
}

export interface Line extends Edge {
  path: string;
  /** Set if it may pass behind boxes. */
  isDirect: boolean;
}

export interface Layout {
  centres: Point[];
  lines: Line[];
  width: number;
  height: number;
}

export function shapeOf(adventure: Adventure): Shape {
  const scenes = scenesOf(adventure);
  const isDelve = adventure.kind === "delve";
  const links = scenes.map(linksOf);
  const positions = new Map(scenes.map(({ id }, i) => [id, i] as const).reverse());
  if (isDelve) {
    positions.set(ONWARD, scenes.length);
    links.push(linksOnward(adventure));
  }
  const edges = new Map<string, Edge>();
  for (const [from, list] of links.entries()) {
    for (const link of list) {
      const to = positions.get(link.to);
      // Nearly every room ends at the flip, so only the first line to it is drawn.
      const key = link.to === ONWARD ? ONWARD : `${from} ${to}`;
      if (to !== undefined && !edges.has(key)) edges.set(key, { from, to, setback: link.setback });
    }
  }
  return { boxes: links.length, edges: [...edges.values()], isDelve };
}

/** The row of each box: one below the lowest that leads to it, leaving aside the edges that close a loop. */
function rowsOf({ boxes, edges }: Shape): number[] {
  const successors = Array.from({ length: boxes }, (): number[] => []);
  for (const { from, to } of edges) successors[from]?.push(to);
  const visited = new Set<number>();
  const order: number[] = [];
  function visit(box: number) {
    if (visited.has(box)) return;
    visited.add(box);
    for (const next of successors[box] ?? []) visit(next);
    order.unshift(box);
  }
  for (let box = 0; box < boxes; box++) visit(box);
  const rows = successors.map(() => 0);
  const placed = new Set<number>();
  for (const box of order) {
    placed.add(box);
    for (const next of successors[box] ?? []) {
      if (!placed.has(next)) rows[next] = Math.max(rows[next] ?? 0, (rows[box] ?? 0) + 1);
    }
  }
  return rows;
}

/** The edges that are steered round the boxes: one into each box, and then the shortest while the budget lasts. */
function edgesToSteer(shape: Shape, drop: (edge: Edge) => number): Set<Edge> {
  const intoEach = new Map(shape.edges.filter((edge) => drop(edge) === 1).map((edge) => [edge.to, edge]));
  const steered = new Set(intoEach.values());
  const others = shape.edges.filter((edge) => !steered.has(edge) && edge.from !== edge.to);
  let crossed = 0;
  for (const edge of others.sort((a, b) => Math.abs(drop(a)) - Math.abs(drop(b)))) {
    crossed += Math.abs(drop(edge));
    if (crossed <= MAX_ROWS_CROSSED) steered.add(edge);
  }
  return new Set(shape.edges.filter((edge) => steered.has(edge)));
}

/** A smooth path that starts and ends at the first and last points, and bends towards the others. */
function curve(points: Point[]): string {
  const steps = points.map(({ x, y }, i) => {
    const next = points[i + 1];
    if (i === 0) return `M${x} ${y}`;
    if (!next) return `L${x} ${y}`;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return steps.join("");
}

function directPath(from: Point, to: Point): string {
  const [halfWidth, halfHeight] = [BOX.width / 2, BOX.height / 2];
  const isClearBelow = to.y - from.y < 2 * BOX.height || Math.abs(to.x - from.x) > BOX.width;
  if (to.y > from.y && isClearBelow) {
    const middle = (from.y + to.y) / 2;
    return `M${from.x} ${from.y + halfHeight}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y - halfHeight}`;
  }
  const [start, end] = [from.x + halfWidth, to.x + halfWidth];
  const bow = from === to ? BOW / 2 : BOW;
  return `M${start} ${from.y + 12}C${start + bow} ${from.y + 24} ${end + bow} ${to.y - 24} ${end} ${to.y - 12}`;
}

export function layOut(shape: Shape): Layout {
  const rows = rowsOf(shape);
  const drop = ({ from, to }: Edge) => (rows[to] ?? 0) - (rows[from] ?? 0);
  const steered = edgesToSteer(shape, drop);
  // Dagre is given each edge pointing down, or it would choose for itself where a loop turns back.
  function downward(edge: Edge) {
    const [upper, lower] = drop(edge) > 0 ? [edge.from, edge.to] : [edge.to, edge.from];
    return { v: String(upper), w: String(lower), name: String(edge.from) };
  }
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: shape.isDelve ? "LR" : "TB", nodesep: 24, ranksep: shape.isDelve ? 110 : 48, edgesep: 12 });
  for (let box = 0; box < shape.boxes; box++) graph.setNode(String(box), { ...BOX });
  // Dagre puts the first of a scene’s links on the right, and a reader looks for it on the left.
  for (const edge of [...steered].reverse()) graph.setEdge(downward(edge), {});
  layout(graph);
  const centreOf = (box: number): Point => {
    const { x = 0, y = 0 } = graph.node(String(box));
    return { x, y };
  };
  const centres = Array.from({ length: shape.boxes }, (_, box) => centreOf(box));
  const lines = shape.edges.map((edge) => {
    const points = steered.has(edge) ? graph.edge(downward(edge)).points : undefined;
    if (drop(edge) < 0) points?.reverse();
    const from = centreOf(edge.from);
    const to = edge.from === edge.to ? from : centreOf(edge.to);
    return { ...edge, path: points ? curve(points) : directPath(from, to), isDirect: !points };
  });
  const { width = 0, height = 0 } = graph.graph();
  return { centres, lines, width, height };
}

/** The box that an arrow key moves to: the nearest in its direction, favouring those that are straight ahead. */
export function neighbour(centres: Point[], box: number, direction: Point): number | undefined {
  const origin = centres[box] ?? { x: 0, y: 0 };
  const distances = centres.map(({ x, y }) => {
    const ahead = (x - origin.x) * direction.x + (y - origin.y) * direction.y;
    const aside = Math.abs((x - origin.x) * direction.y + (y - origin.y) * direction.x);
    const asideWeight = direction.x === 0 ? 0.3 : 3;
    return ahead > 1 ? ahead + aside * asideWeight : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...distances);
  return Number.isFinite(least) ? distances.indexOf(least) : undefined;
}
