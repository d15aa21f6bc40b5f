import { inertMarkup } from "./inert.js";

const PIECE_LENGTH = 32 * 1024;

/** Gathers escaped HTML or XML into pieces that are worth a write each, and makes them inert. */
export function* inertPieces(parts: Iterable<unknown>): Generator<string> {
  let piece = "";
  for (const part of parts) {
    piece += part;
    if (piece.length < PIECE_LENGTH) continue;
    yield inertMarkup(piece);
    piece = "";
  }
  yield inertMarkup(piece);
}
