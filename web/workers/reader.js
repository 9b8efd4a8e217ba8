// The worker that reads one screenshot.
import { read } from "../js/reader/reading.js";

addEventListener("message", ({ data: { model, picture, forms } }) =>
  postMessage(read(model, picture, forms)),
);
