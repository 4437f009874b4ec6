/** @import { Clustering, Length, Style } from "../api/types.js" */
import { stored } from "./stored.js";

/**
 * @typedef {object} Preferences
 * @property {Length} length
 * @property {Style} style
 * @property {string} method
 * @property {Clustering} clustering
 * @property {number} port
 * @property {boolean} follow Whether the side panel summarizes each tab that the user turns to.
 */

export const DEFAULT_PORT = 8471;

/** @type {Preferences} */
const DEFAULTS = {
  length: "brief",
  style: "indicative",
  method: "auto",
  clustering: "auto",
  port: DEFAULT_PORT,
  follow: false,
};

export const preferences = stored("preferences", DEFAULTS);
