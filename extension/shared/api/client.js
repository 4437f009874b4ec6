/** @import { Health, ModelStatus, Routes } from "./types.js" */
import { Problem } from "./problem.js";

const HEALTH_TIMEOUT_MS = 5000;

/** @typedef {Awaited<ReturnType<typeof greet>>} Backend */

/**
 * The only way to a backend, so no page text goes to a port that has not answered as Skimlight.
 * @param {string} origin
 */
export async function greet(origin) {
  const response = await reach(`${origin}/v1/health`, { signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) });
  /** @type {Health | null} */
  const health = await response.json().catch(() => null);
  if (health?.service !== "skimlight") throw new Problem("port-in-use");

  /**
   * @template {keyof Routes} Route
   * @param {Route} route
   * @param {Routes[Route]["request"]} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Routes[Route]["reply"]>}
   */
  async function ask(route, request, signal) {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify(request);
    return jsonOf(await reach(`${origin}/v1/${route}`, { method: "POST", headers, body, signal }));
  }

  /** @returns {Promise<ModelStatus>} */
  async function modelStatus() {
    return jsonOf(await reach(`${origin}/v1/answer-model`, {}));
  }

  return { health, ask, modelStatus };
}

/** @param {Response} response */
async function jsonOf(response) {
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({}));
  throw new Problem(problem.code ?? "unexpected", problem.detail ?? response.statusText);
}

/**
 * @param {string} url
 * @param {RequestInit} init
 */
async function reach(url, init) {
  // Whatever else holds the port must not be able to send the request on.
  return fetch(url, { ...init, credentials: "omit", redirect: "manual" }).catch((error) => {
    throw error.name === "AbortError" ? error : new Problem("not-running");
  });
}
