import { validate } from "#validators/review";
import { decodeText } from "../files/decode.js";
import { sha256 } from "../files/digest.js";
import { readBytes } from "../files/read.js";
import type { Review } from "../grading/decision.js";
import { parseUnambiguous } from "../json/parse.js";
import { validated } from "../json/validate.js";

export interface ReviewFile {
  path: string;
  sha256: string;
  review: Review;
}

export function readReview(file: string, bytes: Uint8Array = readBytes(file)): ReviewFile {
  const review = validated<Review>(validate, parseUnambiguous(decodeText(bytes, { file }), { file }), "bad-review", {
    file,
  });
  return { path: file, sha256: sha256(bytes), review };
}
