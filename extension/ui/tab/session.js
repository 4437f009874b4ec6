/** What a popup or side panel knows about the tab that it shows, and how it acts on it. */

/** @import { Length, Sentence } from "../../shared/api/types.js" */
/** @import { Requests, StateChanged, Subject, TabState } from "../../shared/messages.js" */
import { addressOf } from "../../shared/address.js";
import { failureOf } from "../../shared/api/problem.js";
import { ALL_SITES, SITES_AND_TABS } from "../../shared/permission.js";
import { preferences } from "../../shared/settings/preferences.js";
import { send } from "../send.js";
import { announce, toast } from "../status.js";
import { t } from "../strings.js";
import { failureLine } from "../views/notices.js";
import { awaitsBackend, contentOf, isUnfinished, newsOf, wouldMoveUnderUser } from "./changes.js";

const RETRY_MS = 1500;

/** What only this view knows. */
class Local {
  /**
   * The result that "File under…" is open for. Without an id, it is the page itself.
   * @type {{id?: string, title: string, names: string[]} | undefined}
   */
  filing;
  /**
   * The state whose answer or grouping stays on show, because the user was at it when a new one arrived.
   * @type {TabState | undefined}
   */
  held;
  /** @type {{index: number, count: number} | undefined} */
  step;
}

export class Session {
  /** @type {chrome.tabs.Tab | undefined} */
  tab;
  /** @type {TabState | undefined} */
  state;
  /** @type {{length: Length, port: number} | undefined} */
  preferred;
  local = new Local();
  /** How many of the user's choices are on their way. Opening the page meanwhile would drop them. */
  choosing = 0;
  #retry = 0;
  /** @type {TabState | undefined} */
  #lastHeard;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    chrome.runtime.onMessage.addListener((/** @type {StateChanged} */ { type, tabId, state }) => {
      if (type === "stateChanged" && tabId === this.tab?.id) this.#hear(tabId, state);
    });
    this.loadPreferences();
  }

  async loadPreferences() {
    this.preferred = await preferences.load();
    this.draw();
  }

  /** @param {chrome.tabs.Tab} tab */
  turnTo(tab) {
    clearTimeout(this.#retry);
    Object.assign(this, { tab, state: undefined, local: new Local() });
    this.draw();
  }

  /**
   * Work goes on after a tab has moved to another page, and its news must not be shown there.
   * @param {number} tabId
   * @param {TabState} state
   */
  async #hear(tabId, state) {
    this.#lastHeard = state;
    if (this.tab && state.url !== addressOf(this.tab)) {
      const tab = await chrome.tabs.get(tabId);
      if (state !== this.#lastHeard || tabId !== this.tab.id || state.url !== addressOf(tab)) return;
      this.tab = tab;
    }
    this.receive(state);
  }

  /** @param {TabState} state */
  receive(state) {
    const before = this.state;
    const pageChanged = !state.many && before?.fingerprint !== state.fingerprint;
    if (state.phase !== "done" || pageChanged) this.local.held = undefined;
    else if (before && wouldMoveUnderUser(before, state)) this.local.held ??= before;
    if (before && contentOf(before) !== contentOf(state)) this.local = new Local();
    this.state = state;
    this.draw();
    if (newsOf(state) !== (before && newsOf(before))) announce(newsOf(state));
    this.#keepTrying();
  }

  /** @param {Partial<Local>} changes */
  set(changes) {
    Object.assign(this.local, changes);
    this.draw();
  }

  /** Shows what arrived while an earlier answer or grouping was held. */
  release = () => this.local.held && this.set({ held: undefined });

  /**
   * Sends a request about this tab. A failure is shown, and gives undefined.
   * @template {Exclude<keyof Requests, "check">} Type
   * @param {Type} type
   * @param {Omit<Requests[Type]["fields"], "tabId">} fields
   * @returns {Promise<{value: Requests[Type]["reply"]} | undefined>}
   */
  async ask(type, fields) {
    const [tabId, subject] = [Number(this.tab?.id), this.state?.subject];
    const request = () => send(type, /** @type {any} */ ({ tabId, ...fields }));
    /** @param {unknown} error */
    const reopenIfForgotten = (error) =>
      failureOf(error).code === "forgotten" ? send("open", { tabId, subject }).then(request) : Promise.reject(error);
    try {
      return { value: await request().catch(reopenIfForgotten) };
    } catch (error) {
      toast(failureLine(failureOf(error)));
    }
  }

  /** @param {Subject} [subject] */
  open = (subject) => this.ask("open", { subject });

  /** @param {Partial<TabState["choices"]>} chosen */
  choose = (chosen) => {
    this.local.held = undefined;
    this.choosing++;
    return this.ask("choose", { chosen }).finally(() => this.choosing--);
  };

  /** @param {Sentence} sentence */
  jump = async (sentence) => {
    const found = await this.ask("jump", { sentence });
    if (found?.value === false) toast(t("notFound"));
  };

  /** Firefox prompts only while it is handling a click, so nothing may wait before this. */
  allowSites = () => {
    this.ask("awaitPermission", {});
    return chrome.permissions.request(ALL_SITES);
  };

  /** For a PDF in another extension's viewer, whose address the browser hides. */
  allowViewer = async () => {
    this.ask("awaitPermission", {});
    if (await chrome.permissions.request(SITES_AND_TABS)) this.open();
  };

  /** The summary appears by itself once the user has started the backend, or after the worker was stopped. */
  #keepTrying() {
    clearTimeout(this.#retry);
    const { state } = this;
    if (!state || !(isUnfinished(state) || awaitsBackend(state))) return;
    this.#retry = setTimeout(async () => {
      const request = awaitsBackend(state)
        ? send("check", {}).then(() => (state === this.state ? this.open(state.subject) : undefined))
        : send("revive", { tabId: Number(this.tab?.id) });
      await request.catch(() => {});
      if (state === this.state) this.#keepTrying();
    }, RETRY_MS);
  }
}
