import { ISLAND, type Point, ROAD } from "./layout";

const CELL = 0.4;
const SIZE = Math.ceil((2 * ISLAND) / CELL) + 2;
const FAR = 0xffff;
/** Half the width of a walker. */
const GIRTH = 0.35;
const STEPS = [1, -1, SIZE, -SIZE];
const KEPT_FIELDS = 128;

const line = (value: number) => Math.min(SIZE - 1, Math.max(0, Math.round(value / CELL + SIZE / 2)));
const cellOf = (x: number, z: number) => line(z) * SIZE + line(x);
const pointOf = (cell: number): Point => ({ x: ((cell % SIZE) - SIZE / 2) * CELL, z: (Math.floor(cell / SIZE) - SIZE / 2) * CELL });

/** Finds ways around the obstacles of one scene. */
export class Paths {
  /** 1 for each cell that can be reached from the road. */
  private readonly open = new Uint8Array(SIZE * SIZE);
  /** The steps from every cell to a goal, for the goals last asked for. */
  private readonly fields = new Map<number, Uint16Array>();

  constructor(level: (point: Point) => boolean, blocked: [x: number, z: number][]) {
    this.open.forEach((_, cell) => {
      const point = pointOf(cell);
      this.open[cell] = Number(Math.hypot(point.x, point.z) < ISLAND - 2 && level(point));
    });
    for (const [x, z] of blocked) {
      for (const dx of [-GIRTH, 0, GIRTH]) for (const dz of [-GIRTH, 0, GIRTH]) this.open[cellOf(x + dx, z + dz)] = 0;
    }
    this.field(cellOf(0, ROAD)).forEach((steps, cell) => {
      if (steps === FAR) this.open[cell] = 0;
    });
  }

  walkable(point: Point): boolean {
    return this.open[cellOf(point.x, point.z)] === 1;
  }

  /** The point itself if it is walkable, else the closest that is. */
  nearest(point: Point): Point {
    if (this.walkable(point)) return { x: point.x, z: point.z };
    const [column, row] = [line(point.x), line(point.z)];
    let [best, least] = [0, Number.POSITIVE_INFINITY];
    for (let cell = 0; cell < this.open.length; cell++) {
      if (!this.open[cell]) continue;
      const gap = ((cell % SIZE) - column) ** 2 + (Math.floor(cell / SIZE) - row) ** 2;
      if (gap < least) [best, least] = [cell, gap];
    }
    return pointOf(best);
  }

  /** The corners of a walk, ending as near to goal as can be reached. */
  route(start: Point, goal: Point): Point[] {
    const end = this.nearest(goal);
    const field = this.field(cellOf(end.x, end.z));
    const corners: Point[] = [];
    let anchor = this.nearest(start);
    for (let cell = cellOf(anchor.x, anchor.z); field[cell];) {
      const here = cell;
      const downhill = STEPS.map((step) => here + step).filter((next) => (field[next] ?? FAR) < (field[here] ?? 0));
      const gap = (next: number) => Math.hypot(pointOf(next).x - end.x, pointOf(next).z - end.z);
      cell = downhill.reduce((a, b) => (gap(a) <= gap(b) ? a : b));
      if (this.clear(anchor, pointOf(cell))) continue;
      anchor = pointOf(here);
      corners.push(anchor);
    }
    return [...corners, end];
  }

  private clear(a: Point, b: Point): boolean {
    const samples = Math.ceil(Math.hypot(b.x - a.x, b.z - a.z) / (CELL / 2));
    for (let i = 1; i < samples; i++) {
      if (!this.open[cellOf(a.x + ((b.x - a.x) * i) / samples, a.z + ((b.z - a.z) * i) / samples)]) return false;
    }
    return true;
  }

  private field(goal: number): Uint16Array {
    const known = this.fields.get(goal);
    if (known) return known;
    if (this.fields.size === KEPT_FIELDS) this.fields.clear();
    const field = new Uint16Array(SIZE * SIZE).fill(FAR);
    const queue = [goal];
    field[goal] = 0;
    for (const cell of queue) {
      for (const step of STEPS) {
        if (!this.open[cell + step] || field[cell + step] !== FAR) continue;
        field[cell + step] = (field[cell] ?? 0) + 1;
        queue.push(cell + step);
      }
    }
    this.fields.set(goal, field);
    return field;
  }
}
