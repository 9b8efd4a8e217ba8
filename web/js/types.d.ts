// The page's own types, and those that the build makes from Python's.
import type { Command, Reply } from "./generated/protocol.js";

export type * from "./generated/protocol.js";

export type Send = (command: Command) => Promise<Reply>;

export interface Build {
  version: string;
  /** Where the site is published, or "". */
  address: string;
  /** The way from this page to the site's folder. */
  root: string;
  isSolver: boolean;
  /** An asset without a path is embedded in the page. */
  assets: Record<string, { size: number; path?: string }>;
  /** The assets that Python needs in order to start. */
  engine: string[];
  licences: string;
}

/** A card on the table, or an empty pile when `index` is -1. */
export interface Spot {
  pile: string;
  index: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
