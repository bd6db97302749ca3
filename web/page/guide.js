// The guide in the one file. The build has rendered it, so it does not wait for Python.

import { unpacked } from "../unpack.js";
import { hasGuide, parts } from "./parts.js";

/** @returns {Promise<import("../../chefdeck/editor/static/guide/content.js").Guide>} */
export async function loadGuide() {
  await hasGuide;
  return (await unpacked(parts.get("guide"))).json();
}
