// How far apart tokens are, by the location's grid.
import type { Token } from "./board";
import type { Host } from "./host";

/** The side of a cell, in PlanarAlly's own coordinates. */
export const cellSide = 50;

/** In feet. */
export const armsLength = 5;

/** Stands for the distance between floors, which the map does not give. */
export const anotherFloor = Number.MAX_SAFE_INTEGER;

/** The cells from one to the other, where neighbors are 1 apart and a diagonal counts as one. */
export function cellsBetween({ systemsState }: Host, a: Token, b: Token): number {
  if (a.shape.floorId !== b.shape.floorId) return anotherFloor;
  const grid = systemsState.locationSettings.raw.gridType.value;
  const [sizeA, sizeB] = [a.shape.getSize(grid), b.shape.getSize(grid)];
  const apart = (axis: "x" | "y") => Math.abs(a.shape.center[axis] - b.shape.center[axis]) / cellSide;
  const bulk = (axis: "x" | "y") => (sizeA[axis] + sizeB[axis]) / 2 - 1;
  const cells = grid === "SQUARE"
    ? Math.max(apart("x") - bulk("x"), apart("y") - bulk("y"))
    : Math.hypot(apart("x"), apart("y")) - Math.min(bulk("x"), bulk("y"));
  return Math.max(0, Math.round(cells));
}

/** Neighbors can touch, however large a cell is. */
export function inFeet(host: Host, cells: number): number {
  const feet = Math.round(cells * feetInACell(host));
  return cells === 1 ? Math.min(feet, armsLength) : feet;
}

/** Rulebooks take 1.5 meters for 5 feet. A cell in any other unit is the usual 5. */
function feetInACell({ systemsState }: Host): number {
  const { unitSize, unitSizeUnit } = systemsState.locationSettings.raw;
  const unit = unitSizeUnit.value.trim().toLowerCase();
  if (/^(ft|feet|foot|')/.test(unit)) return unitSize.value;
  return /^m($|\.|[eè]t)/.test(unit) ? (unitSize.value * 5) / 1.5 : 5;
}

/** As the map's ruler would say it. */
export function inWords({ systemsState }: Host, cells: number): string {
  if (cells === anotherFloor) return "a floor";
  const { unitSize, unitSizeUnit } = systemsState.locationSettings.raw;
  return `${Number((cells * unitSize.value).toFixed(2))} ${unitSizeUnit.value}`;
}
