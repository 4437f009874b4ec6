/** @import { Clustering, Length, Style } from "../api/types.js" */
import { stored } from "./stored.js";

/** @typedef {{length: Length, style: Style, method: string, clustering: Clustering, port: number}} Preferences */

/** @type {Preferences} */
const DEFAULTS = { length: "brief", style: "indicative", method: "auto", clustering: "auto", port: 8471 };

export const preferences = stored("preferences", DEFAULTS);
